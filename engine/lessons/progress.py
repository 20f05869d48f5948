"""How far a learner has come in one course, as a plain JSON value."""

from contextlib import suppress
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from .course import Course

NOTE = "course:"  # with a variant's name, the key under which its progress is stored
STARS = 3  # for a step solved with no hint and no miss
HINTS = 3  # a nudge, then fewer answers to choose from, then the answer
FEWER = 2  # the second of those stages

Count = Annotated[int, Meta(ge=0, le=10**9)]


class Mark(Struct, frozen=True, omit_defaults=True):
    """One cell's record. All but `stars`, the best so far, are about the latest go at it."""

    answers: tuple[str, ...] = ()
    tried: tuple[str, ...] = ()  # wrong answers to the decision in hand
    hints: Annotated[int, Meta(ge=0, le=HINTS)] = 0  # the stage reached at that decision
    helped: Count = 0  # misses and hints in all
    stars: Annotated[int, Meta(ge=0, le=STARS)] = 0
    takes: Count = 0  # how often a played-out move has been replaced by another
    draw: Count = 0  # which fresh position, in the check


class Progress(Struct, frozen=True):
    seed: Count = 0
    at: str = ""  # the cell in hand; none before the first
    after: str = ""  # the cell that was solved just before it
    marks: dict[str, Mark] = {}


class Summary(Struct, frozen=True):
    done: int
    steps: int
    stars: int
    most_stars: int


def read(course: Course, saved: Any) -> Progress:
    """Saved progress may come from a file: a bad value, or the mark of an unknown step, is left out."""
    cells = course.cells
    fields = _convert(saved, dict[str, Any], {})
    marks = _convert(fields.get("marks"), dict[str, Any], {})
    at, after = (_convert(fields.get(key), str, "") for key in ("at", "after"))
    return Progress(
        seed=_convert(fields.get("seed"), Count, 0),
        at=at if at in cells else "",
        after=after if after in cells else "",
        marks={name: _convert(mark, Mark, Mark()) for name, mark in marks.items() if name in cells},
    )


def write(progress: Progress) -> Any:
    return msgspec.json.decode(msgspec.json.encode(progress))


def merge(course: Course, older: Any, newer: Any) -> Any:
    """Saved progress with the best stars of both, at the newer one's place."""
    old, new = read(course, older), read(course, newer)
    better = {name: mark for name, mark in old.marks.items() if mark.stars > new.marks.get(name, Mark()).stars}
    return write(replace(new, marks=new.marks | better))


def summary(course: Course, saved: Any) -> Summary:
    stars = [mark.stars for mark in read(course, saved).marks.values() if mark.stars]
    steps = len(course.cells)
    return Summary(len(stars), steps, sum(stars), STARS * steps)


def _convert(value: Any, kind: Any, default: Any) -> Any:
    with suppress(msgspec.ValidationError, UnicodeError):
        return msgspec.convert(value, kind, strict=False)
    return default
