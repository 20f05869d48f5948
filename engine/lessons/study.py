"""Working through a course. Every action returns a new study, whose progress is all that has to be saved."""

from itertools import dropwhile
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from .attempt import Attempt
from .course import Cell, Course
from .progress import STARS, Mark, Progress, read
from .tasks import Play


class Study(Struct, frozen=True):
    course: Course
    progress: Progress

    @staticmethod
    def resume(course: Course, saved: Any, seed: int) -> "Study":
        """The seed picks the positions of the check, unless the saved progress has its own."""
        progress = read(course, saved)
        return Study(course, replace(progress, seed=progress.seed or seed))

    def mark(self, cell: Cell) -> Mark:
        return self.progress.marks.get(cell.name, Mark())

    def attempt(self, cell: Cell) -> Attempt:
        return Attempt.of(cell, self.mark(cell), self.progress.seed)

    def solved(self, cell: Cell) -> bool:
        return bool(self.mark(cell).answers) and self.attempt(cell).status == "solved"

    @property
    def cell(self) -> Cell:
        """The cell in hand. It is a solved one only when its whole chapter is solved."""
        return self.course.cells.get(self.progress.at) or next(iter(self.course.cells.values()))

    @property
    def just_solved(self) -> Cell | None:
        return self.course.cells.get(self.progress.after)

    @property
    def upcoming(self) -> Cell | None:
        """The next unsolved cell: further down, or else skipped in this chapter."""
        cells = list(self.course.cells.values())
        later = cells[cells.index(self.cell) :] + self.course.chapters[self.cell.chapter]
        return next((cell for cell in later if not self.solved(cell)), None)

    @property
    def first_unsolved(self) -> Cell | None:
        """The first cell that has earned no star yet."""
        cells = self.course.cells.values()
        return next((cell for cell in cells if not self.mark(cell).stars and not self.solved(cell)), None)

    @property
    def broken_rule(self) -> str | None:
        """The rule of this course that a wrong answer to the check's question in hand went against."""
        slip = self.attempt(self.cell).node.slip
        return self.course.broken_by(slip[0], self.cell.source.name) if slip and self.cell.checks else None

    def entry(self, chapter: str = "", step: str = "") -> Cell:
        """Where a link leads: to the first unsolved cell of the course, of a chapter, or from a step of it onward."""
        if not chapter:
            return self.first_unsolved or self.entry(list(self.course.chapters)[-1])
        cells = self.course.chapters[chapter]
        onward = list(dropwhile(lambda cell: cell.name != step, cells))
        return next((cell for cell in onward + cells if not self.solved(cell)), cells[-1])

    def answer(self, key: str) -> "Study":
        """An answer that is not on offer changes nothing."""
        cell = self.cell
        attempt = self.attempt(cell)
        if all(choice.key != key for choice in attempt.offered):
            return self
        retake = attempt.status == "missed" and isinstance(cell.source.task, Play)
        answers = (*(choice.key for choice in attempt.kept), key)
        mark = replace(attempt.mark, answers=answers, takes=attempt.mark.takes + retake)
        match Attempt.of(cell, mark, self.progress.seed).status:
            case "missed":
                return self._with(cell, replace(mark, tried=(*mark.tried, key), helped=mark.helped + 1))
            case "open":
                return self._with(cell, replace(mark, tried=(), hints=min(mark.hints, 1)))
        stars = max(mark.stars, STARS - mark.helped, 1)
        study = self._with(cell, Mark(mark.answers, stars=stars, takes=mark.takes, draw=mark.draw))
        return study._at(study.upcoming or cell, after=cell.name)

    def hint(self) -> "Study":
        attempt = self.attempt(self.cell)
        if not attempt.may_hint:
            return self
        mark = self.retry().mark(self.cell)
        return self._with(self.cell, replace(mark, hints=attempt.next_hint, helped=mark.helped + 1))

    def retry(self) -> "Study":
        """Take a wrong answer back. In the check, draw a fresh position instead."""
        attempt = self.attempt(self.cell)
        mark = attempt.mark
        if attempt.status != "missed":
            return self
        if self.cell.checks:
            return self._with(self.cell, Mark(helped=mark.helped, stars=mark.stars, draw=mark.draw + 1))
        return self._with(self.cell, replace(mark, answers=tuple(choice.key for choice in attempt.kept)))

    def redo(self, *cells: Cell) -> "Study":
        """Open cells afresh. Their stars stay."""
        study = self
        for cell in cells:
            mark = self.mark(cell)
            study = study._with(cell, Mark(stars=mark.stars, draw=mark.draw + cell.checks))
        return study._at(cells[0])

    def open(self, cell: Cell) -> "Study":
        return self.redo(cell) if self.solved(cell) else self._at(cell)

    def revise(self) -> "Study":
        """From a missed question of the check, go back to the steps that teach the broken rule."""
        rule = self.broken_rule
        return self.retry().redo(*self.course.revision(rule)) if rule else self

    def turn_to(self, chapter: str = "", step: str = "") -> "Study":
        cell = self.entry(chapter, step)
        return self if cell == self.cell else self._at(cell)

    def _with(self, cell: Cell, mark: Mark) -> "Study":
        return Study(self.course, replace(self.progress, marks=self.progress.marks | {cell.name: mark}))

    def _at(self, cell: Cell, after: str = "") -> "Study":
        return Study(self.course, replace(self.progress, at=cell.name, after=after))
