"""The rules that every row game shares, and Sixth Card Takes."""

from abc import abstractmethod
from collections import Counter
from collections.abc import Sequence
from functools import cache
from random import Random
from typing import TYPE_CHECKING, Annotated, ClassVar, TypeVar

from msgspec import Meta
from msgspec.structs import replace

from ..cards import NUMBERS
from ..game import Deal, Event, Game, Hand, Lay, Move, Moves, Outcome, Refusal, Take, View
from ..text.catalogue import phrase
from .table import (
    Collected,
    DealOver,
    Joined,
    Laid,
    PastDeal,
    Pile,
    Row,
    Seating,
    Shown,
    ShownCard,
    Table,
    TooLow,
)

FULL = 5  # cards in a row; the sixth collects them
LIMIT = 66
TOO_LOW = -1
DIAL = 256  # a circle of numbers with room for any deck

T = TypeVar("T")
Deals = Annotated[int, Meta(ge=1, le=10)]


def row_for(card: int, ends: Sequence[int], wrap: bool) -> int:
    """Rule a: the row with the closest lower end. Failing that, the highest end if the rows wrap, else TOO_LOW."""
    closest = DIAL * DIAL
    for row in range(len(ends)):
        gap = (card - ends[row] - 1) % DIAL  # counted down from the card; higher ends come last, the highest first
        closest = min(closest, gap * DIAL + row)
    fits = wrap | (closest // DIAL < card - 1)
    return closest % DIAL if fits else TOO_LOW


def penalty(card: int) -> int:
    if card % 11 == 0:
        return 7 if card == 55 else 5
    return 3 if card % 10 == 0 else 2 if card % 5 == 0 else 1


def put(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])


@cache
def _lays(rows: int, head: bool, stick: bool) -> tuple[Lay, ...]:
    heads, sticks = ((None, *range(rows * held)) for held in (head, stick))
    return tuple(Lay(on_head, on_stick) for on_head in heads for on_stick in sticks)


class RowGame(Game[Seating, Table], frozen=True):
    row_count: ClassVar[int]

    if TYPE_CHECKING:  # each game has these as options or as constants

        @property
        def players(self) -> int: ...
        @property
        def deals(self) -> int | None: ...
        @property
        def in_turn(self) -> bool: ...
        @property
        def wrap(self) -> bool: ...
        @property
        def matchsticks(self) -> bool: ...

    @property
    @abstractmethod
    def hand_size(self) -> int: ...

    @abstractmethod
    def points(self, card: int) -> int: ...

    @property
    def seats(self) -> int:
        return self.players

    @property
    def may_pass(self) -> bool:
        return self.matchsticks

    def total(self, cards: Hand) -> int:
        return sum(map(self.points, cards))

    def unseen(self, view: View[Table]) -> Hand:
        """The cards that another seat may still hold."""
        table = view.board
        seen = {*view.hand, *table.gone, *(play.card for play in table.waiting)}
        seen.update(*(row.cards for row in table.rows), *(pile.cards for pile in table.piles))
        return tuple(card for card in self.deck.cards if card not in seen)

    def start(self) -> Seating:
        return Seating(Table(piles=(Pile(),) * self.players, game=self), ((),) * self.players)

    def board(self, state: Seating) -> Table:
        return state.table

    def hand(self, state: Seating, seat: int) -> Hand:
        return state.hands[seat]

    def wants_deal(self, state: Seating) -> bool:
        return state.table.phase == "deal"

    def shuffle(self, rng: Random) -> Deal:
        size = self.hand_size
        cards = rng.sample(self.deck.cards, self.row_count + self.players * size)
        hands = tuple(tuple(sorted(cards[seat * size : (seat + 1) * size])) for seat in range(self.players))
        return Deal(tuple(cards[-self.row_count :]), hands)

    def check_deal(self, deal: Deal, number: int) -> None:
        if self.deals and number > self.deals:
            raise Refusal("deal_too_many")
        if len(deal.rows) != self.row_count:
            raise Refusal("row_count", found=len(deal.rows), rows=self.row_count)
        if len(deal.hands) != self.players:
            raise Refusal("hand_count", found=len(deal.hands), seats=self.players)
        for seat, hand in enumerate(deal.hands):
            if len(hand) != self.hand_size:
                raise Refusal("hand_size", seat=seat, found=len(hand), size=self.hand_size)
        card, count = Counter(sum(deal.hands, deal.rows)).most_common(1)[0]
        if count > 1:
            raise Refusal("dealt_twice", card=self.deck.label(card))

    def deal(self, state: Seating, deal: Deal) -> Seating:
        past, first_lead = state.table.past, state.table.first_lead
        pile = Pile(own_head=self.matchsticks, own_stick=self.matchsticks)
        leader = (first_lead + len(past)) % self.players if self.in_turn else None
        rows = tuple(Row((card,)) for card in deal.rows)
        table = Table(rows, (pile,) * self.players, "card", leader, past=past, game=self, first_lead=first_lead)
        return Seating(table, tuple(tuple(sorted(hand)) for hand in deal.hands))

    def choices(self, state: Seating) -> tuple[tuple[Move, ...], ...]:
        table, seat = state.table, state.table.turn
        nothing: tuple[tuple[Move, ...], ...] = ((),) * self.players
        if seat is None:
            return state.hands if table.phase == "card" else nothing
        if table.phase == "row":
            return put(nothing, seat, tuple(map(Take, range(len(table.rows)))))
        if table.phase == "match":
            return put(nothing, seat, _lays(len(table.rows), table.piles[seat].own_head, table.piles[seat].own_stick))
        return put(nothing, seat, state.hands[seat])

    def objection(self, state: Seating, seat: int, move: Move) -> Refusal:
        table = state.table
        match table.phase, move:
            case "card", int(card) if card in self.deck.code:
                played = any(play.seat == seat and play.card == card for play in table.plays)
                return Refusal("played" if played else "not_held", card=self.deck.label(card))
            case "match", Lay(head=int()) if not table.piles[seat].own_head:
                return Refusal("head_laid")
            case "match", Lay(stick=int()) if not table.piles[seat].own_stick:
                return Refusal("stick_laid")
            case ("row", Take()) | ("match", Lay()):
                return Refusal("no_such_row", rows=len(table.rows))
        return Refusal(f"{table.phase}_due")

    def resolve(self, state: Seating, moves: Moves) -> tuple[Seating, tuple[Event[Table], ...]]:
        table, hands = state.table, state.hands
        events: list[Event[Table]]
        match [move for move in moves if move is not None]:
            case [Take(row)]:
                events = [self._place(table, row, chosen=True)]
            case [Lay() as lay]:
                events = [self._lay(table, moves.index(lay), lay)]
            case _:
                shown = sorted((card, seat) for seat, card in enumerate(moves) if isinstance(card, int))
                plays = tuple(ShownCard(seat, card, table.rows) for card, seat in shown)
                events = [Shown(replace(table, waiting=plays, plays=table.plays + plays))]
                for card, seat in shown:
                    hands = put(hands, seat, tuple(held for held in hands[seat] if held != card))
        while (table := events[-1].board).phase == "card" and table.waiting:
            play = table.waiting[0]
            row = row_for(play.card, table.ends, self.wrap)
            if row == TOO_LOW:
                events.append(TooLow(replace(table, phase="row", turn=play.seat), play.seat, play.card))
            else:
                events.append(self._place(table, row, chosen=False))
        if table.phase == "card":
            if any(hands):
                table = replace(table, turn=(table.plays[-1].seat + 1) % self.players if self.in_turn else None)
            else:
                table = self._end_deal(table)
                events.append(DealOver(table))
        return Seating(table, hands), tuple(events)

    def _place(self, table: Table, index: int, *, chosen: bool) -> Event[Table]:
        """Put the lowest waiting card on a row. Its player's turn to lay follows at once."""
        seat, card, row = table.waiting[0].seat, table.waiting[0].card, table.rows[index]
        pile = table.piles[seat]
        may_lay = pile.own_head or pile.own_stick
        table = replace(table, waiting=table.waiting[1:], phase="match" if may_lay else "card", turn=seat)
        if len(row.cards) < FULL and not chosen:
            rows = put(table.rows, index, replace(row, cards=(*row.cards, card)))
            return Joined(replace(table, rows=rows), seat, card, index, row.cards[-1])
        points = self.total(row.cards)
        pile = replace(
            pile,
            cards=pile.cards + row.cards,
            points=pile.points + points,
            heads=pile.heads + row.heads,
            sticks=pile.sticks + row.sticks,
        )
        table = replace(table, rows=put(table.rows, index, Row((card,))), piles=put(table.piles, seat, pile))
        return Collected(table, seat, card, index, row, points, sixth=not chosen)

    def _lay(self, table: Table, seat: int, lay: Lay) -> Laid:
        rows = tuple(
            Row(row.cards, row.heads + (lay.head == index), row.sticks + (lay.stick == index))
            for index, row in enumerate(table.rows)
        )
        pile = table.piles[seat]
        pile = replace(
            pile, own_head=pile.own_head and lay.head is None, own_stick=pile.own_stick and lay.stick is None
        )
        return Laid(replace(table, rows=rows, piles=put(table.piles, seat, pile), phase="card"), seat, lay)

    def _end_deal(self, table: Table) -> Table:
        table = replace(table, past=(*table.past, PastDeal(table.piles, table.plays)), turn=None)
        over = len(table.past) >= self.deals if self.deals else max(table.banked) >= LIMIT
        return replace(table, phase="over" if over else "deal")

    def outcome(self, state: Seating) -> Outcome:
        scores = state.table.scores
        if state.table.phase != "over":
            return Outcome(scores)
        why = phrase("story.end.deals", n=self.deals) if self.deals else phrase("story.end.limit", limit=LIMIT)
        return Outcome(scores, self.leaders(scores), why)


class Rows(RowGame, frozen=True):
    name = "rows"
    deck = NUMBERS
    high_wins = False
    row_count = 4
    hand_size = 10
    wrap = False
    matchsticks = False

    players: Annotated[int, Meta(ge=2, le=10)] = 4
    deals: Deals | None = None
    in_turn: bool = False

    def points(self, card: int) -> int:
        return penalty(card)
