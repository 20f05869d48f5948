"""The table of a row game, and what can happen on it."""

from typing import Literal

from msgspec import Struct

from ..game import AnyGame, Event, Hand, Lay, Pictured

HEAD = 5  # points


def deal_score(cards: int, heads: int, sticks: int, own_head: bool, own_stick: bool) -> float:
    """Card points with the halves collected; a half of one's own that was never laid works in reverse."""
    score: float = (cards + HEAD * (heads - own_head)) * 2.0 ** (sticks - own_stick)
    return score


class Row(Struct, frozen=True):
    cards: Hand
    heads: int = 0
    sticks: int = 0


class Pile(Struct, frozen=True):
    """What one seat has collected in a deal, and the halves of its own match that it still holds."""

    cards: Hand = ()
    points: int = 0  # of the cards alone
    heads: int = 0
    sticks: int = 0
    own_head: bool = False
    own_stick: bool = False

    @property
    def score(self) -> float:
        """The score if the deal ended now."""
        return deal_score(self.points, self.heads, self.sticks, self.own_head, self.own_stick)

    @property
    def running_score(self) -> float:
        """The score so far: one's own halves may yet be laid."""
        return deal_score(self.points, self.heads, self.sticks, False, False)


class ShownCard(Struct, frozen=True):
    """A card that has been shown, and the rows that its player saw when choosing it."""

    seat: int
    card: int
    rows: tuple[Row, ...]


class PastDeal(Struct, frozen=True):
    piles: tuple[Pile, ...]
    plays: tuple[ShownCard, ...]


Phase = Literal["deal", "card", "row", "match", "over"]


class Table(Pictured, frozen=True):
    rows: tuple[Row, ...] = ()
    piles: tuple[Pile, ...] = ()
    phase: Phase = "deal"  # what is awaited
    turn: int | None = None  # from whom; None when all choose at once
    waiting: tuple[ShownCard, ...] = ()  # shown but not yet placed, lowest first
    plays: tuple[ShownCard, ...] = ()  # every card shown in this deal
    past: tuple[PastDeal, ...] = ()  # finished deals
    game: AnyGame | None = None  # for drawing it; a position that was set up has none

    # Only in a position that was set up, whose history is not on record:
    gone: Hand = ()  # cards collected in this deal that lie in no pile
    unrecorded: tuple[int, ...] = ()  # by seat, how many cards it had played in this deal before `plays` begin
    first_lead: int = 0  # who led the first deal, when playing in turn

    @property
    def cards_played(self) -> tuple[int, ...]:
        """How many each seat has played in this deal."""
        before = self.unrecorded or (0,) * len(self.piles)
        return tuple(count + sum(play.seat == seat for play in self.plays) for seat, count in enumerate(before))

    @property
    def ends(self) -> Hand:
        return tuple(row.cards[-1] for row in self.rows)

    @property
    def playing(self) -> bool:
        return self.phase not in ("deal", "over")

    @property
    def deal_number(self) -> int:
        return len(self.past) + self.playing

    @property
    def banked(self) -> tuple[float, ...]:
        """Each seat's total from the finished deals."""
        return tuple(sum(deal.piles[seat].score for deal in self.past) for seat in range(len(self.piles)))

    @property
    def scores(self) -> tuple[float, ...]:
        if not self.playing:
            return self.banked
        return tuple(total + pile.running_score for total, pile in zip(self.banked, self.piles, strict=True))


class Seating(Struct, frozen=True):
    """The whole state: the table and the hidden hands."""

    table: Table
    hands: tuple[Hand, ...]


class Shown(Event[Table], frozen=True):
    """The cards in `board.waiting` have been turned over."""


class Joined(Event[Table], frozen=True):
    """Rule a, or round the circle when `card` is lower than `end`."""

    seat: int
    card: int
    row: int
    end: int


class TooLow(Event[Table], frozen=True):
    """Rule c: the seat has to choose a row."""

    seat: int
    card: int


class Collected(Event[Table], frozen=True):
    seat: int
    card: int
    row: int
    taken: Row
    points: int  # of the cards alone
    sixth: bool  # rule b; otherwise rule c


class Laid(Event[Table], frozen=True):
    seat: int
    lay: Lay


class DealOver(Event[Table], frozen=True):
    pass
