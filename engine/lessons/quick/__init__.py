"""The quick starts, by variant. A variant that has none begins with its full course."""

from collections.abc import Mapping
from typing import Any

from .. import progress as marks
from ..course import Course, Step
from . import clash, rows
from .start import PREFIX

NOTE = marks.NOTE + PREFIX  # with a variant's name, the key under which its steps are stored
UNTAUGHT = "untaught:"  # likewise, for the rules that its guided game has yet to teach

QUICK_STARTS = {
    start.variant.removeprefix(PREFIX): start
    for start in (clash.FOOTBALL, clash.RACE, rows.ROWS, rows.CIRCLE, rows.MATCHSTICKS)
}


def progress(store_notes: Mapping[str, Any], variant: str) -> tuple[int, int]:
    """Steps done, and steps."""
    if variant not in QUICK_STARTS:
        return 0, 0
    so_far = marks.summary(QUICK_STARTS[variant], store_notes.get(NOTE + variant))
    return so_far.done, so_far.steps


def untaught(store_notes: Mapping[str, Any], full_course: Course) -> list[str]:
    """The guided game's rules that no solved step has taught, in the quick start or in the full course."""
    start, known = QUICK_STARTS[full_course.variant], set[str]()
    for course in (start, full_course):
        for name, mark in marks.read(course, store_notes.get(marks.NOTE + course.variant)).marks.items():
            if mark.stars and isinstance(step := course.cells[name].source, Step):
                known.update(step.rules.split())
    return [rule for line in start.lines for rule in line.rules.split() if rule not in known]
