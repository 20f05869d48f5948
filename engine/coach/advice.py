"""What a coach says, whatever the game."""

from typing import Any, Literal, Protocol

from msgspec import Struct

from ..game import Move, Progress, View
from ..match import Match
from ..text.catalogue import Phrase


class Tip(Struct, frozen=True):
    """One move in a hint."""

    move: Move
    words: Phrase  # for a twelve-year-old, with no more than one number
    figure: Phrase  # the numbers behind it
    weight: float  # 0 to 1, the length of its bar; `Hint.measure` says of what


class Hint(Struct, frozen=True):
    words: Phrase  # the advice in a sentence or two
    measure: Phrase
    tips: tuple[Tip, ...]  # best first
    exact: bool
    of_risk: bool = False  # a long bar is bad news


class Verdict(Struct, frozen=True):
    """A seat's choice, judged by what it could know."""

    number: int  # index into Match.steps
    seat: int
    played: Move
    best: Move
    cost: float  # in the review's unit; 0 for a best move
    noise: float  # standard error of the cost; 0 when exact
    flagged: bool  # a real error
    words: Phrase


class Moment(Struct, frozen=True):
    """A move that decided the game."""

    number: int
    words: Phrase


class Review(Struct, frozen=True):
    seat: int
    chances: tuple[float, ...]  # the seat's chance to win, a shared win counting its share: before each move, and after
    verdicts: tuple[Verdict, ...]
    moments: tuple[Moment, ...]  # two or three, in the order played
    summary: tuple[Phrase, ...]  # why it was won or lost
    unit: Phrase  # of a cost
    exact: bool
    figures: dict[str, Any]  # further plain numbers, for `review --json`


Level = Literal["too_few", "unclear", "open_book", "wasteful", "safe_habit", "poker_face"]


class Grade(Struct, frozen=True):
    """How readable a player is."""

    level: Level
    title: Phrase
    words: tuple[Phrase, ...]
    figures: tuple[Phrase, ...]  # all estimated
    edge: float | None  # from 0 to 1; None while there are too few games to tell


class Coach(Protocol):
    def hint(self, game: Any, view: View[Any]) -> Hint: ...

    def review(self, match: Match, seat: int, progress: Progress) -> Review: ...

    def judge(self, game: Any, view: View[Any], move: Move) -> Verdict:
        """One choice, as `review` would judge it; `number` is 0."""
