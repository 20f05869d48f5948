"""The tables of practice. The question in hand is stored, so all of a player's tabs have the same one, once."""

import secrets
import time
from abc import abstractmethod
from datetime import UTC, date, datetime
from typing import Annotated, Literal

from msgspec import Meta, Struct, to_builtins
from msgspec.structs import replace

from ..game import Refusal
from ..lessons.attempt import Attempt
from ..lessons.course import CHECK, Cell
from ..lessons.progress import Mark
from ..lessons.tasks import Status
from ..notation import quoted
from ..store.database import database
from ..store.player_store import PlayerStore, Time
from ..tables.service import LiveTable, OpenTables, Seat, TableClosed
from ..variants import VARIANTS, variant_of
from . import jobs, supply
from .exercise import Exercise
from .rating import rate, rating_of
from .schedule import NOTE, Schedule, hand_in_play


def _new_seed() -> int:
    return secrets.randbits(53)


class Posed(Struct, frozen=True):
    """A question that has been put to a player: a puzzle, or else one on the rule that `name` names."""

    variant: str
    source: Literal["new", "mistake", "rule", "daily"]
    seed: Annotated[int, Meta(ge=0)]  # tells it from other questions, and draws a rule's position
    name: str = ""  # of the repetition, or the day
    exercise: Exercise | None = None
    answers: tuple[str, ...] = ()
    gave_up: bool = False
    moved: int = 0  # the rating, by the answer
    returns: Time | None = None  # when it is next due

    def __post_init__(self) -> None:
        if self.exercise:
            self.exercise.check()
            fits = variant_of(self.exercise.game).name == self.variant and self.source != "rule"
        else:
            fits = self.variant in VARIANTS and self.name in VARIANTS[self.variant].course.rules
        if not fits or not self.status:  # which refuses an answer that is no move
            raise Refusal("not_a_record")

    @property
    def attempt(self) -> Attempt:
        """At a rule's question."""
        cell = Cell(self.variant, CHECK, VARIANTS[self.variant].course.rules[self.name])
        attempt = Attempt.of(cell, Mark(self.answers), self.seed)
        return replace(attempt, mark=Mark(self.answers, self.answers[-1:])) if attempt.status == "missed" else attempt

    @property
    def status(self) -> Status:
        if not self.exercise:
            return self.attempt.status
        if not self.answers:
            return "missed" if self.gave_up else "open"
        return "solved" if self.exercise.accepts(self.answers[0]) else "missed"

    @property
    def stamp(self) -> str:
        return f"{self.seed:x}-{len(self.answers)}-{self.status}"


class QuestionTable(LiveTable[Posed, Posed]):
    """It is closed while it has no question."""

    def __init__(self, store: PlayerStore, note: str) -> None:
        super().__init__()
        self._store, self._note = store, NOTE + note
        self.findings = 0  # how many matches the coach has gone through for it

    @abstractmethod
    def fits(self, question: Posed) -> bool:
        """Whether a stored question belongs on this table now."""

    def stored(self) -> Posed | None:
        found: Posed | None = self._store.note(self._note, Posed)
        return found if found and self.fits(found) else None

    def in_hand(self) -> Posed | None:
        """None too while it is about the very cards that the player holds in an unfinished match."""
        question = self.stored()
        if question and question.exercise and question.exercise.hand == hand_in_play(self._store, question.variant):
            return None
        return question

    def position(self) -> Posed:
        if question := self.in_hand():
            return question
        raise TableClosed

    def decision(self, position: Posed, seat: Seat) -> str:
        return position.stamp

    def seen_from(self, position: Posed, seat: Seat) -> Posed:
        return position

    def after(self, position: Posed, seat: int, move: str) -> Posed:
        if position.status != "open" or not (
            position.exercise or any(choice.key == move for choice in position.attempt.offered)
        ):
            raise Refusal("not_a_move", word=quoted(move))
        return replace(position, answers=(*position.answers, move))

    def keep(self, position: Posed) -> bool:
        self._store.set_note(self._note, to_builtins(position))
        return True


class PracticeTable(QuestionTable):
    """A player's repetitions of one variant as they fall due, and new puzzles in between."""

    def __init__(self, store: PlayerStore, variant: str) -> None:
        super().__init__(store, f"{variant}:question")
        self.variant, self._schedule = variant, Schedule(store, variant)
        self.seed = _new_seed()  # for a puzzle that has to be made on the spot

    def prepare(self) -> None:
        supply.catch_up(self._store, self.variant, self._tell_of_findings)
        supply.stock_up(self.variant, rating_of(self._store, self.variant).target)

    def _tell_of_findings(self) -> None:
        self.findings += 1
        self.announce(self)

    def fits(self, question: Posed) -> bool:
        return question.variant == self.variant

    def pose(self) -> Posed | None:
        """The question in hand, or else the next one that is at hand."""
        with self.lock:
            if not self.in_hand() and (question := self._repetition() or self._new()):
                self.keep(question)
            return self.in_hand()

    def _repetition(self) -> Posed | None:
        for name, each in self._schedule.due(time.time()).items():
            try:
                return Posed(self.variant, "mistake" if each.exercise else "rule", _new_seed(), name, each.exercise)
            except Refusal:
                self._schedule.drop(name)
        return None

    def _new(self) -> Posed | None:
        target = rating_of(self._store, self.variant).target
        exercise = supply.take(self.variant, target, hand_in_play(self._store, self.variant))
        return Posed(self.variant, "new", _new_seed(), exercise=exercise) if exercise else None

    def offer(self, exercise: Exercise) -> None:
        """One that was made from `seed`, since none was waiting."""
        with self.lock:
            self.seed = _new_seed()
            if not self.pose():
                self.keep(Posed(self.variant, "new", self.seed, exercise=exercise))

    def keep(self, position: Posed) -> bool:
        """An answer and what it counts for are written together."""
        return database().atomically(lambda: QuestionTable.keep(self, self._counted(position)))

    def _counted(self, question: Posed) -> Posed:
        if question.status == "open":
            return question
        solved = question.status == "solved"
        if question.source == "new" and question.exercise:
            return replace(question, moved=rate(self._store, self.variant, question.exercise.difficulty, solved))
        recall = self._schedule.answered(question.name, solved, time.time())
        return replace(question, returns=recall.due if recall else None)

    def go_on(self, stamp: str, by: object = None) -> None:
        """From an answered question to the next, unless another tab already has."""
        with self.lock:
            if (question := self.stored()) and question.stamp == stamp and question.status != "open":
                self._store.drop_note(self._note)
                self.pose()
                self.announce(by)
        self.prepare()


def today() -> date:
    """By the same clock everywhere."""
    return datetime.fromtimestamp(time.time(), UTC).date()


class DailyTable(QuestionTable):
    """The puzzle of the day. It is not rated, and only today's answer is kept."""

    def __init__(self, store: PlayerStore) -> None:
        super().__init__(store, "daily")

    def fits(self, question: Posed) -> bool:
        return question.name == today().isoformat()

    def offer(self, day: date, exercise: Exercise) -> None:
        with self.lock:
            if not self.stored():
                variant = variant_of(jobs.game_of_day(day)).name
                self.keep(Posed(variant, "daily", day.toordinal(), day.isoformat(), exercise))


_practice = OpenTables[PracticeTable]()
_daily = OpenTables[DailyTable]()


def practice_table(store: PlayerStore, variant: str) -> PracticeTable:
    """The one that the player's tabs share."""
    return _practice.find((store.player, variant), lambda: PracticeTable(store, variant))


def daily_table(store: PlayerStore) -> DailyTable:
    return _daily.find(store.player, lambda: DailyTable(store))
