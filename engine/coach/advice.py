"""What a coach says, whatever the game."""

from collections.abc import Callable
from pkgutil import resolve_name
from typing import Any, Protocol

from msgspec import Struct

from ..game import AnyGame, Move, View
from ..match import Match
from ..text.catalogue import Phrase

Progress = Callable[[float], None]  # told the share of the work that is done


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


class Coach(Protocol):
    """A module in this package."""

    def hint(self, game: Any, view: View[Any]) -> Hint: ...

    def review(self, match: Match, seat: int, progress: Progress) -> Review: ...

    def judge(self, game: Any, view: View[Any], move: Move) -> Verdict:
        """One choice, as `review` would judge it; `number` is 0."""


_COACHES = {"football": "football", "race": "race", "rows": "rows", "circle": "rows"}


def coach(game: AnyGame) -> Coach:
    found: Coach = resolve_name(f"engine.coach.{_COACHES[game.name]}")
    return found
