"""The sandbox of the Rules page: a live board on which the user plays for everyone."""

from functools import partial

import streamlit as st
from htpy import b, div, span

from engine.game import Move
from engine.sandbox.experiment import Experiment, Setup
from engine.store.player_store import PlayerStore
from engine.store.rows import new_id
from engine.text.narration import verdict
from engine.variants import VARIANTS
from pages.app.session import Visit
from pages.boards.painter import AnyPainter
from pages.views.rules import editor
from pages.widgets import hand, seat_names, stage
from pages.widgets.actions import action
from pages.widgets.markup import show_html
from pages.widgets.scores import breakdown


class LiveSandbox:
    """One player's experiment with one variant. Every change is written, so a reload loses nothing."""

    def __init__(self, store: PlayerStore, variant: str) -> None:
        self.store, self.variant = store, variant
        self.experiment = Experiment.read(VARIANTS[variant].sandbox, store.note(f"sandbox:{variant}"))
        self.seat = 0  # whose hand shows
        self.moved = False  # the last change was a move, so the board plays it out
        self.edition = new_id()[:8]  # of the editor's widgets

    def keep(self, experiment: Experiment, *, moved: bool = False) -> None:
        self.experiment, self.moved = experiment, moved
        self.store.set_note(f"sandbox:{self.variant}", experiment.write())

    def load(self, experiment: Experiment) -> None:
        """A position that does not come from the editor, which has to follow it."""
        self.seat, self.edition = 0, new_id()[:8]
        self.keep(experiment)

    def set_up(self, setup: Setup) -> None:
        self.load(self.experiment.set_up(setup.game, setup.values))

    def edit(self, here: Visit) -> None:
        setup = editor.show(here, self.experiment.draft, self.edition)
        if (experiment := self.experiment.set_up(setup.game, setup.values)) != self.experiment:
            self.keep(experiment)

    def pick(self, seat: int, card: int) -> None:
        self.keep(self.experiment.pick(seat, card), moved=self.moved)

    def play(self, stamp: int, moves: dict[int, Move]) -> None:
        if stamp == self.stamp:
            self.keep(self.experiment.play(moves), moved=True)

    def rewind(self, count: int) -> None:
        self.keep(self.experiment.rewind(max(0, count)))

    @property
    def stamp(self) -> int:
        """Names the decision, so that a late click on an earlier one does nothing."""
        return abs(hash((self.experiment.match.game, self.experiment.match.state)))


def sandbox_of(here: Visit, variant: str) -> LiveSandbox:
    key = f"sandbox-{here.player.tag}-{variant}"
    if key not in st.session_state:
        st.session_state[key] = LiveSandbox(here.store, variant)
    found: LiveSandbox = st.session_state[key]
    return found


def _line(key: str) -> st.delta_generator.DeltaGenerator:
    return st.container(key=f"choices-{key}", horizontal=True, horizontal_alignment="center", gap="xsmall")


def explain(here: Visit, box: LiveSandbox, key: str) -> None:
    """Why the draft is impossible, and the ways out."""
    t, experiment = here.t, box.experiment
    if experiment.fault is None:
        return
    with st.container(key=f"impossible-{key}", gap="xsmall"):
        show_html(div(role="alert")[b["✗ " + t("sandbox.impossible")], " ", span[t(experiment.fault)]])
        with st.container(horizontal=True, gap="xsmall"):
            if values := experiment.sandbox.editor(experiment.draft.game).mend(experiment.draft.values):
                action(
                    t("sandbox.mend"), f"mend-{key}", box.set_up, Setup(experiment.draft.game, values), type="primary"
                )
            action(t("sandbox.revert"), f"revert-{key}", box.set_up, experiment.setup)


def _reel(painter: AnyPainter, box: LiveSandbox) -> list[stage.Frame]:
    """The latest turn. The first one begins with the position and its question."""
    t, experiment, match = painter.t, box.experiment, box.experiment.match
    if match.steps and match.dealt > match.steps[-1].dealt:
        return [stage.still(painter, match.board, t("story.new_deal", number=match.dealt + 1))]
    words = t(f"sandbox.{box.variant}.{experiment.example}.ask" if experiment.example else "sandbox.own_position")
    opening = [] if experiment.turn else [stage.still(painter, match.rewind(0).board, words)]
    return opening + stage.frames(painter, experiment.events)


def _pick_cards(painter: AnyPainter, box: LiveSandbox, cards: dict[int, int]) -> None:
    """A button for each seat with the card picked for it, and the hand of one of them."""
    t, viewpoint = painter.t, painter.viewpoint
    seat = box.seat if box.seat in cards else next(iter(cards))
    with _line("seats"):
        for other, card in cards.items():
            facts = {
                "face": viewpoint.faces[other],
                "name": viewpoint.name(other),
                "card": painter.game.deck.label(card),
            }
            look = "secondary" if other == seat else "tertiary"
            action(t("sandbox.seat_card", **facts), f"seat-{other}", setattr, box, "seat", other, type=look)
        label = t("sandbox.show" if len(cards) > 1 else "sandbox.play")
        action(label, f"choice-show-{box.stamp}", box.play, box.stamp, cards, type="primary")
    stage.prompt(t(viewpoint.cast.about(seat, "sandbox.pick" if len(cards) > 1 else "sandbox.pick_alone")))
    held = box.experiment.match.view(seat).hand
    hand.cards(painter, held, partial(box.pick, seat), key="sandbox", stamp=seat, seat=seat, badges={cards[seat]: "✓"})


def _decide(painter: AnyPainter, box: LiveSandbox, seat: int) -> None:
    """A row to collect, or matchsticks."""
    view, stamp = box.experiment.match.view(seat), box.stamp
    words = painter.t(f"play.ask.{hand.kind_of(view.choices[0])}")
    stage.prompt(f"{painter.viewpoint.faces[seat]} {painter.viewpoint.name(seat)}: {words}")
    hand.others(painter, view, lambda move: box.play(stamp, {seat: move}), key=f"sandbox-{stamp}")


def _sum_up(painter: AnyPainter, box: LiveSandbox) -> None:
    """The end of the game, or of a deal."""
    t, match = painter.t, box.experiment.match
    if why := match.outcome.why:
        stage.prompt(f"{t(why)} {t(verdict(match.outcome, painter.viewpoint.cast))}")
    else:
        with _line("deal"):
            action(t("sandbox.next_deal"), "choice-deal", box.keep, box.experiment.next_deal(), type="primary")
    if box.experiment.sandbox.editor(match.game).counts_afresh:
        show_html(div(".note.sums")[breakdown(painter, match.board)])


def _ask(painter: AnyPainter, box: LiveSandbox) -> None:
    if cards := box.experiment.cards:
        _pick_cards(painter, box, cards)
    elif asked := [seat for seat, legal in enumerate(box.experiment.match.choices) if legal]:
        _decide(painter, box, asked[0])
    else:
        _sum_up(painter, box)


def show(here: Visit, box: LiveSandbox) -> None:
    t, experiment, match = here.t, box.experiment, box.experiment.match
    with st.container(key="examples", horizontal=True, gap="xsmall", vertical_alignment="center"):
        show_html(b[t("sandbox.examples")], width="content")
        for name in experiment.sandbox.examples:
            label = t(f"sandbox.{box.variant}.{name}.name")
            if name == experiment.example:
                label = f"✓ {label}"
            action(label, f"example-{name}", lambda name: box.load(Experiment.of(experiment.sandbox, name)), name)
    painter = seat_names.for_example(here, match.game)
    with stage.felt("sandbox"):
        turn = f"{box.variant}-{box.edition}-{experiment.turn}-{match.dealt}"
        stage.show(painter, _reel(painter, box), key="sandbox-stage", turn=turn, play=box.moved)
        if experiment.fault:
            explain(here, box, "board")
        else:
            _ask(painter, box)
    played = 0 if experiment.fault else len(match.steps)
    with st.container(key="rewind", horizontal=True, horizontal_alignment="center", gap="xsmall"):
        for name, label, count in (("undo", "play.undo", played - 1), ("restart", "sandbox.restart", 0)):
            action(t(label), name, box.rewind, count, disabled=not played)
