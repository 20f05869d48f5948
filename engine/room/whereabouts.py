"""Where each pupil is just now, and who is stuck."""

import unicodedata
from collections.abc import Mapping
from time import monotonic

from msgspec import Struct

from ..lessons.course import Cell
from ..lessons.quick.start import PREFIX, QuickStart
from ..lessons.study import Study
from ..store.browsers import Player
from ..text.catalogue import Phrase, phrase
from ..variants import VARIANTS
from . import hall, tabs
from .learning import Schoolwork, coursework

STUCK_SLIPS = 2  # wrong answers and hints at a step that is still unsolved
STUCK_MINUTES = 2  # without a click at such a step


class Whereabouts(Struct, frozen=True):
    name: str
    place: tuple[Phrase, ...] = ()  # from the general to the particular; none while they are not connected
    stuck: Phrase | None = None  # why they count as stuck


def by_name(pupil: Player) -> str:
    """A key for sorting, with Á beside A."""
    letters = unicodedata.normalize("NFD", pupil.name.casefold())
    return "".join(each for each in letters if not unicodedata.combining(each))


def _on_screen(study: Study) -> Cell:
    """A quick start stays on a solved step until the learner goes on."""
    last = study.just_solved
    return last if last and isinstance(study.course, QuickStart) and study.solved(last) else study.cell


def _why_stuck(study: Study, cell: Cell, tab: tabs.OpenTab) -> Phrase | None:
    slips, minutes = study.mark(cell).helped, int(monotonic() - tab.active) // 60
    if slips >= STUCK_SLIPS:
        return phrase("classroom.stuck.slips", n=slips)
    return phrase("classroom.stuck.idle", n=minutes) if minutes >= STUCK_MINUTES else None


def _at_lesson(name: str, study: Study, tab: tabs.OpenTab) -> Whereabouts:
    course, cell = study.course, _on_screen(study)
    steps, solved = course.chapters[cell.chapter], study.solved(cell)
    step = phrase(
        "classroom.at.solved" if solved else "classroom.at.step",
        chapter=course.title(cell.chapter),
        number=steps.index(cell) + 1,
        count=len(steps),
    )
    game = phrase(f"games.{course.variant.removeprefix(PREFIX)}.name")
    return Whereabouts(name, (game, step), None if solved else _why_stuck(study, cell, tab))


def _place(tab: tabs.OpenTab) -> tuple[Phrase, ...]:
    if tab.page == "play" and hall.find(tab.query.get("table", "")):
        return (phrase("classroom.at.table"),)
    if tab.page == "practice" and tab.query.get("puzzle") == "daily":
        return (phrase("classroom.at.daily"),)
    page = phrase(f"app.page.{tab.page}")
    return (page, phrase(f"games.{tab.subject}.name")) if tab.subject in VARIANTS else (page,)


def _find(pupil: Player, tab: tabs.OpenTab | None, work: Schoolwork) -> Whereabouts:
    if tab is None:
        return Whereabouts(pupil.name)
    if tab.page == "learn" and (lesson := work.get(tab.subject) or coursework(tab.subject)):
        return _at_lesson(pupil.name, lesson.study, tab)
    return Whereabouts(pupil.name, _place(tab))


def whereabouts(pupils: list[Player], work: Mapping[str, Schoolwork]) -> list[Whereabouts]:
    """Those who are stuck first, and those who are not connected last; otherwise by name."""
    online = tabs.online()
    found = (_find(pupil, online.get(pupil.id), work[pupil.id]) for pupil in sorted(pupils, key=by_name))
    return sorted(found, key=lambda each: (not each.stuck, not each.place))
