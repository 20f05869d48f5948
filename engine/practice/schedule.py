"""When a player's own mistakes and missed rules come back. Each repetition is one note."""

import time
from collections import Counter
from datetime import UTC, datetime, timedelta
from hashlib import sha256
from typing import Annotated, Any

from fsrs import Card, Rating, Scheduler, State
from msgspec import Meta, Struct, to_builtins
from msgspec.structs import replace

from ..game import Hand
from ..lessons import progress
from ..lessons.course import Course, Step
from ..lessons.quick import QUICK_STARTS
from ..store.player_store import PlayerStore, Time
from ..variants import VARIANTS
from .exercise import Exercise

NOTE = "practice:"  # begins the key of every note of practice
MOST_MISTAKES = 30  # of one variant that are kept
SOON = (timedelta(minutes=10),)  # after which a miss comes back
YEAR = 365

_scheduler = Scheduler(learning_steps=SOON, relearning_steps=SOON, maximum_interval=YEAR, enable_fuzzing=False)


class Recall(Struct, frozen=True):
    """How well something is remembered, in FSRS's terms."""

    state: State
    stability: Annotated[float, Meta(ge=0.001, le=1e6)]
    difficulty: Annotated[float, Meta(ge=1, le=10)]
    asked: Time
    due: Time


class Repetition(Struct, frozen=True):
    """Of a mistake, or else of the rule that it is named after."""

    exercise: Exercise | None = None
    recall: Recall | None = None  # none until it has been asked
    lapses: int = 0  # of a rule: its `missed_rules` count when it was last asked

    @property
    def due(self) -> float:
        return self.recall.due if self.recall else 0.0


def _moment(seconds: float) -> datetime:
    return datetime.fromtimestamp(seconds, UTC)


def recalled(recall: Recall | None, solved: bool, now: float) -> Recall:
    card = Card(0)
    if recall:
        step, asked = None if recall.state == State.Review else 0, _moment(min(recall.asked, now))
        card = Card(0, recall.state, step, recall.stability, recall.difficulty, _moment(recall.due), asked)
    card, _ = _scheduler.review_card(card, Rating.Good if solved else Rating.Again, _moment(now))
    assert card.stability and card.difficulty
    return Recall(card.state, card.stability, card.difficulty, now, card.due.timestamp())


def missed_in(variant: str, course: Course, saved: Any) -> Counter[str]:
    """By rule of the variant, the wrong answers and hints in the saved progress of one of its courses."""
    rules, missed = VARIANTS[variant].course.rules, Counter[str]()
    for name, mark in progress.read(course, saved).marks.items():
        source = course.cells[name].source
        for rule in rules.keys() & (source.rules.split() if isinstance(source, Step) else [source.name]):
            missed[rule] += mark.helped + (progress.STARS - mark.stars if mark.stars else 0)
    return +missed


def missed_rules(store: PlayerStore, variant: str) -> Counter[str]:
    """By rule, the wrong answers and hints that the quick start, the course and its check have on record."""
    courses = filter(None, (QUICK_STARTS.get(variant), VARIANTS[variant].course))
    return sum((missed_in(variant, each, store.note(progress.NOTE + each.variant)) for each in courses), Counter())


def hand_in_play(store: PlayerStore, variant: str) -> Hand | None:
    """The player's cards in the unfinished match on the table. No puzzle with that hand is shown meanwhile."""
    current = store.current(variant)
    stored = store.load(current[0]) if current else None
    if stored is None or stored.sitting.match.outcome.over:
        return None
    return stored.sitting.match.view(stored.sitting.seats.people[0]).hand


class Schedule:
    """One player's, for one variant."""

    def __init__(self, store: PlayerStore, variant: str) -> None:
        self._store, self._variant, self._prefix = store, variant, f"{NOTE}{variant}:again:"

    def _get(self, name: str) -> Repetition | None:
        found: Repetition | None = self._store.note(self._prefix + name, Repetition)
        return found

    def _put(self, name: str, repetition: Repetition) -> None:
        self._store.set_note(self._prefix + name, to_builtins(repetition))

    def drop(self, name: str) -> None:
        self._store.drop_note(self._prefix + name)

    def repetitions(self) -> dict[str, Repetition]:
        """A rule that has been missed since it was last asked is due at once."""
        names = (key.removeprefix(self._prefix) for key in self._store.notes(self._prefix))
        rules = VARIANTS[self._variant].course.rules
        found = {name: each for name in names if (each := self._get(name)) and (each.exercise or name in rules)}
        for rule, lapses in missed_rules(self._store, self._variant).items():
            if rule not in found or lapses > found[rule].lapses:
                found[rule] = Repetition()
        return found

    def due(self, now: float) -> dict[str, Repetition]:
        """The longest due first."""
        found = sorted((each.due, name, each) for name, each in self.repetitions().items() if each.due <= now)
        held = hand_in_play(self._store, self._variant) if any(each.exercise for *_, each in found) else None
        return {name: each for _, name, each in found if not each.exercise or each.exercise.hand != held}

    def add(self, mistake: Exercise) -> None:
        """Once there are too many, it takes the place of the one that is remembered best."""
        name = sha256(mistake.saved.encode()).hexdigest()[:12]
        kept = {other: each.recall for other, each in self.repetitions().items() if each.exercise}
        if name in kept:
            return
        for other in sorted(kept, key=lambda other: getattr(kept[other], "stability", 0))[MOST_MISTAKES - 1 :]:
            self.drop(other)
        self._put(name, Repetition(mistake))

    def answered(self, name: str, solved: bool, now: float) -> Recall | None:
        """None for a mistake that has been dropped meanwhile."""
        earlier = self._get(name)
        if earlier is None and name not in VARIANTS[self._variant].course.rules:
            return None
        earlier, lapses = earlier or Repetition(), missed_rules(self._store, self._variant)[name]
        recall = recalled(earlier.recall, solved, now)
        self._put(name, replace(earlier, recall=recall, lapses=lapses))
        return recall


def due(store: PlayerStore, variant: str) -> int:
    """How many repetitions are due now."""
    return len(Schedule(store, variant).due(time.time()))
