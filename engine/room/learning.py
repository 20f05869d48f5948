"""What the pupils' stored lessons tell. Each note is worked out once, so the teacher's page can ask often."""

import json
from collections import Counter
from collections.abc import Iterable, Mapping
from functools import lru_cache
from itertools import chain

from msgspec import Struct

from ..lessons import progress
from ..lessons.quick.start import PREFIX
from ..lessons.study import Study
from ..practice.schedule import missed_in
from ..store.browsers import Player
from ..store.database import database
from ..store.rows import NONSENSE
from ..variants import course_named
from .roster import MOST_PUPILS

GameRule = tuple[str, str]  # the names of a variant and of one of its rules


class Coursework(Struct, frozen=True):
    """One pupil's, in one quick start or full course."""

    study: Study
    so_far: progress.Summary
    missed: Mapping[GameRule, int]  # wrong answers and hints


Schoolwork = dict[str, Coursework]  # one pupil's, by the name of the course


@lru_cache(maxsize=20 * MOST_PUPILS)
def coursework(name: str, stored: str = "null") -> Coursework | None:
    """From the text of a course's note; without one, before the first step. None if there is no such course."""
    variant, saved = name.removeprefix(PREFIX), json.loads(stored)
    if (course := course_named(name)) is None:
        return None
    missed = {(variant, rule): count for rule, count in missed_in(variant, course, saved).items()}
    return Coursework(Study.resume(course, saved, seed=1), progress.summary(course, saved), missed)


def schoolwork(pupils: Iterable[Player]) -> dict[str, Schoolwork]:
    """By pupil's id. One text is fetched, since each further row would wait for busy threads with the store locked."""
    found: dict[str, Schoolwork] = {pupil.id: {} for pupil in pupils}
    query = (
        "SELECT group_concat(owner || ' ' || key || ' ' || value, char(10)) FROM notes"
        f" WHERE owner IN ({', '.join('?' * len(found))}) AND key GLOB '{progress.NOTE}*'"
    )
    for line in (database().rows(query, tuple(found))[0][0] or "").split("\n"):
        try:
            owner, key, stored = line.split(" ", 2)
            if work := coursework(name := key.removeprefix(progress.NOTE), stored):
                found[owner][name] = work
        except (*NONSENSE, KeyError):
            continue  # a garbled note is set aside when its pupil next opens it
    return found


def _most(counts: Counter[GameRule], limit: int) -> list[tuple[GameRule, int]]:
    """Equals keep one order, so that a list does not jump about."""
    return sorted(counts.items(), key=lambda each: (-each[1], each[0]))[:limit]


def missed_by_class(everyone: Iterable[Schoolwork], limit: int) -> list[tuple[GameRule, int]]:
    """The rules that most pupils have missed, each with the number of those pupils."""
    each_once = (set[GameRule]().union(*(course.missed for course in work.values())) for work in everyone)
    return _most(Counter(chain.from_iterable(each_once)), limit)


def missed_by_pupil(work: Schoolwork, limit: int) -> list[GameRule]:
    """The rules that they have missed most often."""
    counts = sum((Counter(course.missed) for course in work.values()), Counter[GameRule]())
    return [rule for rule, _ in _most(counts, limit)]
