"""A live cell of the notebook: its words, its board, and what can be done in it."""

from collections.abc import Callable
from functools import lru_cache, partial
from typing import Any

from msgspec.structs import replace

from engine.boards.painter import AnyPainter, Viewpoint
from engine.boards.presentation import painter_for
from engine.game import AnyGame, Event
from engine.lessons.attempt import Attempt
from engine.lessons.course import Cell
from engine.lessons.scene import YOU
from engine.lessons.study import Study
from engine.lessons.tasks import Choice, Order
from engine.tables.solo_tables import LessonTable
from pages.app.session import Visit
from pages.views.learn import prose
from pages.widgets.markup import suited
from pages.widgets.table import frames
from pages.widgets.table.controls import Controls, Work, prompt
from pages.widgets.table.display import Display
from pages.widgets.table.frames import Frame
from pages.widgets.table.screen import Screen

Answers = dict[Choice, Work]  # those on offer
Amend = Callable[[Callable[[Study], Study]], object]


@lru_cache(maxsize=256)
def _frame(game: AnyGame, viewpoint: Viewpoint, board: Any, event: Event[Any] | None, scores: bool) -> Frame:
    painter = painter_for(game, viewpoint)
    if event:
        return frames.of_events(painter, [event], scores=scores)[0]
    return frames.still(painter, board, viewpoint.t("learn.opening"), scores=scores)


def _supposing(painter: AnyPainter, frame: Frame, event: Event[Any]) -> Frame:
    """The frame of a move that the learner did not make."""
    return replace(frame, words=suited(painter.t("lessons.miss.supposed", sentence=frames.tell(painter, event))))


def _cards(display: Display, controls: Controls, attempt: Attempt, answers: Answers) -> None:
    held = [choice for choice, _ in attempt.decision.branches]
    badges = {choice: "✗" for choice in held if choice.key in attempt.mark.tried or (answers and choice not in answers)}
    if ordering := isinstance(attempt.cell.source.task, Order):
        badges |= {choice: f"{place}." for place, choice in enumerate(attempt.kept, 1)}
    for choice, _ in attempt.nodes[0].branches:
        if choice.card:
            look = "" if choice in answers else "struck"
            if choice not in held:
                look = "picked" if ordering else "spent"
            card = controls.card(display.painter, choice.card, YOU, answers.get(choice), look, badges.get(choice, ""))
            display.hand.append(card)


def _answers(display: Display, controls: Controls, attempt: Attempt, answers: Answers) -> None:
    """A row is chosen on the board, and any other answer by its words."""
    painter = display.painter
    for choice, _ in attempt.decision.branches:
        work, struck = answers.get(choice), choice.key in attempt.mark.tried or (answers and choice not in answers)
        if choice.row is None:
            label = painter.t(choice.label)
            display.choices.append(controls.choice(choice.key, f"✗ {label}" if struck else label, work))
        else:
            label = painter.row_label(display.board, choice.row)
            display.rows.append(
                controls.row(display.frames[-1], choice.row, choice.key, label, work, "✗" if struck else "")
            )


def offer(display: Display, controls: Controls, attempt: Attempt, answers: Answers) -> None:
    (_cards if attempt.decision.branches[0][0].card else _answers)(display, controls, attempt, answers)


def board_of(here: Visit, attempt: Attempt) -> Display:
    """The reel grows with each answer, so the board plays on from where it stands."""
    cell, painter = attempt.cell, prose.painter_of(here.t, attempt, upright=here.upright)
    told = frames.worth_telling(attempt.events)
    boards = [(attempt.opening, None), *((event.board, event) for event in told)]
    played = [_frame(painter.game, painter.viewpoint, board, event, not cell.what_if) for board, event in boards]
    if supposed := len(frames.worth_telling(attempt.supposed)):
        played[-supposed:] = map(partial(_supposing, painter), played[-supposed:], told[-supposed:])
    return Display(attempt.stamp, painter, boards[-1][0], f"{cell.variant}-{cell.name}-{attempt.mark.draw}", played)


class CellScreen(Screen):
    kind = "lesson"
    surprises = False

    def __init__(self, here: Visit, table: LessonTable, cell: Cell) -> None:
        super().__init__(here)
        self.guest, self.cell = table.join(self.wake), cell

    def compose(self, controls: Controls) -> Display:
        snapshot = self.guest.snapshot(YOU)
        t, study, cell = self.here.t, snapshot.position, self.cell
        attempt = study.attempt(cell)
        self.page_follows((study.cell.name, attempt.mark.draw, attempt.mark.helped, attempt.status))
        display = board_of(self.here, attempt)
        display.lead = [prose.task(display.painter, study, attempt)]
        amend = partial(self.guest.amend, YOU, snapshot.decision)
        if attempt.status != "solved" and cell == study.cell:
            # After a miss the board shows what came of it, so the question is put again before it can be answered.
            offered = attempt.offered if attempt.status == "open" else ()
            answers: Answers = {
                choice: partial(self.guest.submit, YOU, snapshot.decision, choice.key) for choice in offered
            }
            offer(display, controls, attempt, answers)
            if attempt.status == "missed":
                label = t("learn.fresh" if cell.checks else "learn.retry")
                display.ask = [controls.tool("retry", label, partial(amend, Study.retry), "primary retry")]
            elif question := attempt.decision.prompt:
                display.ask = [prompt(t(question))]
        self._teach(display, controls, study, amend)
        return display

    def _teach(self, display: Display, controls: Controls, study: Study, amend: Amend) -> None:
        """Add what is said about the answers, and any help."""


class CourseScreen(CellScreen):
    """A cell of the full course. Its task lies beside the answers, and the teacher explains and gives hints."""

    kind = "lesson in-course"

    def _teach(self, display: Display, controls: Controls, study: Study, amend: Amend) -> None:
        t, attempt, in_hand = self.here.t, study.attempt(self.cell), self.cell == study.cell
        display.lead, display.ask = [], display.lead + display.ask
        rule = study.broken_rule if in_hand else None
        display.side = [prose.response(t, attempt, rule)]
        if rule:
            label = t("learn.revise", chapter=study.course.title(study.course.revision(rule)[0].chapter))
            display.side.append(controls.tool("revise", label, partial(amend, Study.revise)))
        if in_hand and attempt.may_hint:
            label = t(f"learn.hint.{attempt.next_hint - 1}")
            display.tools = [controls.tool("hint", label, partial(amend, Study.hint))]
