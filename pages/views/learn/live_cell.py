"""A live cell of the notebook: its words, its board, and what can be done in it."""

from collections.abc import Callable
from functools import lru_cache, partial
from typing import Any

import streamlit as st

from engine.game import AnyGame, Event
from engine.lessons.attempt import Attempt
from engine.lessons.study import Study
from engine.lessons.tasks import Order
from pages.app.session import Visit
from pages.boards.painter import AnyPainter, Viewpoint
from pages.boards.presentation import painter_for
from pages.views.learn import prose
from pages.widgets import hand, stage
from pages.widgets.actions import action
from pages.widgets.markup import plain, show_html

Act = Callable[..., None]  # takes a method of Study and its arguments


@lru_cache(maxsize=256)
def _frame(game: AnyGame, viewpoint: Viewpoint, board: Any, event: Event[Any] | None) -> stage.Frame:
    painter = painter_for(game, viewpoint)
    return stage.still(painter, board, stage.tell(painter, event) if event else viewpoint.t("learn.opening"), event)


def _board(painter: AnyPainter, attempt: Attempt, slot: int) -> None:
    """The reel grows with each answer, so the board plays on from where it stands. A new take starts it over."""
    cell, frame = attempt.cell, partial(_frame, painter.game, painter.viewpoint)
    reel = [frame(attempt.opening, None), *(frame(event.board, event) for event in stage.worth_telling(attempt.events))]
    turn = f"{cell.variant}-{cell.name}-{attempt.mark.draw}-{attempt.mark.takes}"
    stage.show(painter, reel, key=f"stage-{slot}", turn=turn, scores=not cell.what_if)


def _cards(painter: AnyPainter, attempt: Attempt, act: Act) -> None:
    keys = {choice.card: choice.key for choice, _ in attempt.nodes[0].branches if choice.card}
    held = [choice.card for choice, _ in attempt.decision.branches if choice.card]
    playable = [choice.card for choice in attempt.offered if choice.card]
    badges = {card: "✗" for card in held if card not in playable and (playable or keys[card] in attempt.mark.tried)}
    if isinstance(attempt.cell.source.task, Order):
        badges |= {choice.card: f"{place}." for place, choice in enumerate(attempt.kept, 1) if choice.card}
        held = list(keys)

    def choose(card: Any) -> None:
        act(Study.answer, keys[card])

    stamp = attempt.stamp
    hand.cards(painter, tuple(keys), choose, key="learn", stamp=stamp, playable=playable, held=held, badges=badges)


def _answers(painter: AnyPainter, attempt: Attempt, act: Act) -> None:
    offered = attempt.offered
    with st.container(key="choices-learn", horizontal=True, horizontal_alignment="center", gap="xsmall"):
        for index, (choice, _) in enumerate(attempt.decision.branches):
            label = plain(painter.t(choice.label))
            if choice.key in attempt.mark.tried:
                label = f"✗ {label}"
            action(
                label, f"choice-{index}-{attempt.stamp}", act, Study.answer, choice.key, disabled=choice not in offered
            )


def _tools(here: Visit, study: Study, attempt: Attempt, act: Act) -> None:
    t, cell, missed = here.t, attempt.cell, attempt.status == "missed"
    with st.container(key="lesson-tools", horizontal=True, gap="xsmall"):
        if cell.checks and missed:
            chapter = study.course.title(study.course.revision(cell.source.name)[0].chapter)
            action(t("learn.revise", chapter=chapter), "choice-revise", act, Study.revise, type="primary")
            action(t("learn.fresh"), "choice-retry", act, Study.retry)
        elif missed:
            action(t("learn.retry"), "retry", act, Study.retry, type="primary")
        if attempt.may_hint:
            action(t(f"learn.hint.{attempt.mark.hints}"), "hint", act, Study.hint)


def show(here: Visit, study: Study, attempt: Attempt, slot: int, act: Act) -> None:
    t = here.t
    painter = prose.painter_of(t, attempt, narrow=here.narrow)
    show_html(prose.task(painter, study, attempt))
    with stage.felt(str(slot)):
        _board(painter, attempt, slot)
        if attempt.status != "solved" and (prompt := attempt.decision.prompt):
            stage.prompt(t(prompt))
            (_cards if attempt.decision.branches[0][0].card else _answers)(painter, attempt, act)
    show_html(prose.response(t, attempt))
    if attempt.status != "solved":
        _tools(here, study, attempt, act)
