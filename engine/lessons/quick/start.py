"""A quick start is a few steps and then a short guided game, in which a line teaches each remaining rule."""

from collections.abc import Callable, Collection, Sequence
from typing import Any

from msgspec import Struct

from ...game import AnyGame, Event
from ...text.catalogue import Phrase, phrase
from ..course import Cell, Course, Step

PREFIX = "quick-"  # with a variant's name, the name of its quick start as a course


class Line(Struct, frozen=True):
    """A sentence of the guided game. It is due at the first event that calls for it, or else before the first card."""

    rules: str  # the names of those that it teaches, with spaces between
    words: Phrase
    due: Callable[[Any, Event[Any]], object] | None = None  # from the game and the event

    @property
    def name(self) -> str:
        return self.rules.split()[0]


def line(rules: str, key: str, due: Callable[[Any, Any], object]) -> Line:
    return Line(rules, phrase(f"quick.line.{key}"), due)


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
        morals = (Line(step.rules, cell.words("moral")) for step, cell in zip(steps, cells, strict=True))
        self.lines = (*morals, *lines)  # a step's moral is for whoever comes to the game without having solved it

    def title(self, chapter: str) -> Phrase:
        return phrase("quick.title")

    def next_line(self, events: Sequence[Event[Any]], untaught: Collection[str]) -> tuple[int, Line] | None:
        """The first line that a turn's events call for, and how many of them may be shown before it is understood."""
        lines = [line for line in self.lines if any(rule in untaught for rule in line.rules.split())]
        if not events:
            return next(((0, line) for line in lines if line.due is None), None)
        called_for = (
            (count, line)
            for count, event in enumerate(events, 1)
            for line in lines
            if line.due and line.due(self.game, event)
        )
        return next(called_for, None)
