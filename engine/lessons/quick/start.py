"""A quick start is a few steps and then a short guided game, in which a line teaches each remaining rule."""

from collections.abc import Callable, Collection, Sequence
from typing import Any

from msgspec import Struct

from ...game import AnyGame, Event, View
from ...text.catalogue import Phrase, phrase
from ..course import Cell, Course, Step

PREFIX = "quick-"  # with a variant's name, the name of its quick start as a course


Sign = Callable[[Any, Any], object]  # reads the game, and an event or a view


def _never(game: AnyGame, seen: object) -> bool:
    return False


def _always(game: AnyGame, seen: object) -> bool:
    return True


class Line(Struct, frozen=True):
    """A sentence of the guided game. It comes at the first event or choice of a card that calls for it."""

    rules: str  # the names of those that it teaches, with spaces between
    words: Phrase
    due: Sign  # at this event
    needed: Sign  # for choosing a card with this view

    @property
    def name(self) -> str:
        return self.rules.split()[0]


def line(rules: str, key: str, due: Sign, needed: Sign = _never) -> Line:
    return Line(rules, phrase(f"quick.line.{key}"), due, needed)


class QuickCell(Cell, frozen=True):
    """Its words are `ask` and `moral`, under its name in quick.toml."""

    def words(self, part: str) -> Phrase:
        return phrase(f"quick.step.{self.name}.{part}")


class QuickStart(Course):
    """A course of one chapter, with no check. A rule that the full course teaches too has the same name in both."""

    def __init__(self, variant: str, steps: Sequence[Step], game: AnyGame, lines: Sequence[Line]) -> None:
        super().__init__(PREFIX + variant, {}, [])
        cells: list[Cell] = [QuickCell(self.variant, "quick", step) for step in steps]
        self.chapters, self.cells = {"quick": cells}, {cell.name: cell for cell in cells}
        self.game = game  # the guided one
        morals = (Line(step.rules, self.cells[step.name].words("moral"), _never, _always) for step in steps)
        self.lines = (*morals, *lines)  # a step's moral is for whoever comes to the game without having solved it

    def title(self, chapter: str) -> Phrase:
        return phrase("quick.title")

    def line_within(self, events: Sequence[Event[Any]], untaught: Collection[str]) -> tuple[int, Line] | None:
        """The first line that these events call for, and how many of them may be shown before it is understood."""
        lines = self._left(untaught)
        due = ((count, line) for count, event in enumerate(events, 1) for line in lines if line.due(self.game, event))
        return next(due, None)

    def line_before(self, view: View[Any], untaught: Collection[str]) -> Line | None:
        """The first line that the learner needs for choosing a card."""
        if not any(isinstance(move, int) for move in view.choices):
            return None
        return next((line for line in self._left(untaught) if line.needed(self.game, view)), None)

    def _left(self, untaught: Collection[str]) -> list[Line]:
        return [line for line in self.lines if any(rule in untaught for rule in line.rules.split())]
