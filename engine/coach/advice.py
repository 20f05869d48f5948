"""What a coach says, whatever the game."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, Generic, Literal, TypeVar

from msgspec import Struct

from ..game import Move, Progress, View
from ..match import Match
from ..text.catalogue import Phrase, phrase


class Highlight(Struct, frozen=True):
    """Something to point out on the board, as it stands before the move."""

    move: Move | None = None  # the choice that it belongs to
    row: int | None = None
    gap: int | None = None  # the unseen cards that would be placed on that row before the card `move`
    takes: bool = False  # the card `move` is too low, and would take that row
    held: int | None = None  # another card of the seat's
    reply: int | None = None  # a card of the opponent's


class Claim(Struct, frozen=True):
    """Something that the coach asserts, held as facts that can be checked. Its words say no more than they do."""

    def words(self, game: Any) -> Phrase:
        raise NotImplementedError

    def marks(self) -> tuple[Highlight, ...]:
        return ()


Claims = tuple[Claim, ...]


def sentences(first: Phrase, *rest: Phrase) -> Phrase:
    return phrase("coach.sentences", first=first, rest=sentences(*rest)) if rest else first


def worded(game: Any, claims: Iterable[Claim]) -> list[Phrase]:
    return [claim.words(game) for claim in claims]


class Tip(Struct, frozen=True):
    """One move in a hint."""

    move: Move
    words: Phrase
    figure: Phrase  # the numbers behind it
    weight: float  # 0 to 1, the length of its bar; `Hint.measure` says of what
    claims: Claims = ()


class Hint(Struct, frozen=True):
    words: Phrase  # the advice and its reason
    measure: Phrase
    tips: tuple[Tip, ...]  # best first
    exact: bool
    of_risk: bool = False  # a long bar is bad news
    claims: Claims = ()
    advised: Move | None = None  # unless the advice is to mix
    instead_of: Move | None = None  # a worse move that the words name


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
    claims: Claims = ()  # an error without any has a general sentence


class Moment(Struct, frozen=True):
    """What came of one of the seat's moves."""

    number: int
    words: Phrase
    claims: Claims = ()


class Assessment(Struct, frozen=True):
    """One step of a match, for one seat."""

    chance: float  # before it
    verdict: Verdict | None


class Review(Struct, frozen=True):
    seat: int
    chances: tuple[float, ...]  # the seat's chance to win, a shared win counting its share: before each move, and after
    verdicts: tuple[Verdict, ...]
    moments: tuple[Moment, ...]  # up to three that decided the game, in the order played
    summary: tuple[Phrase, ...]  # the result, then why
    unit: Phrase  # of a cost
    exact: bool
    figures: dict[str, Any]  # further plain numbers, for `review --json`
    claims: Claims = ()  # of the summary
    sequels: tuple[Moment, ...] = ()  # how the errors turned out


Level = Literal["open_book", "wasteful", "safe_habit", "poker_face"]


class Grade(Struct, frozen=True):
    """How readable a player is."""

    level: Level
    title: Phrase
    words: tuple[Phrase, ...]
    figures: tuple[Phrase, ...]  # all estimated
    edge: float  # from 0 to 1


A = TypeVar("A", bound=Assessment)


class Coach(ABC, Generic[A]):
    @abstractmethod
    def hint(self, game: Any, view: View[Any]) -> Hint: ...

    @abstractmethod
    def judge(self, game: Any, view: View[Any], move: Move) -> Verdict:
        """One choice, as `assess` would judge it; `number` is 0."""

    @abstractmethod
    def assess(self, match: Match, seat: int, number: int) -> A:
        """This is the slow part of a review, so it can be done a few steps at a time."""

    @abstractmethod
    def sum_up(self, match: Match, seat: int, steps: Sequence[A]) -> Review: ...

    def assess_on(self, match: Match, seat: int, first: int, progress: Progress) -> Iterator[A]:
        """Each step from the `first` on. The summing up counts as one more in the progress."""
        for number in range(first, len(match.steps)):
            yield self.assess(match, seat, number)
            progress((number + 1) / (len(match.steps) + 1))

    def review(self, match: Match, seat: int, progress: Progress) -> Review:
        found = self.sum_up(match, seat, list(self.assess_on(match, seat, 0, progress)))
        progress(1.0)
        return found
