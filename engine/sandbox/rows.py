"""Setting up a row game. Cards that are nowhere to be seen are out of play, and points count from here."""

from collections import Counter
from collections.abc import Iterator
from itertools import islice, pairwise
from math import ceil

from ..game import Hand
from ..games.rows import FULL, RowGame, row_for
from ..games.table import Pile, Row, Seating, Table
from ..match import stream
from ..text.catalogue import Phrase, phrase
from ..text.narration import Cast
from .editor import Cards, Field, OneOf, PositionEditor, Values, because

HALVES = ("head", "stick")
HELD = -1  # where a half is: this, a row's index, or COLLECTED plus a seat
COLLECTED = 100


def drops(cards: Hand) -> list[tuple[int, int]]:
    return [(before, card) for before, card in pairwise(cards) if card < before]


def unwind(rows: list[Hand], wrap: bool) -> tuple[list[int], list[int]]:
    """Take back last cards for as long as rule a would have put them there.

    Returns the numbers of the rows that cannot be taken back, and of those that must have been collected at some
    time, because their first card lies in another card's way.
    """
    left, restarted = dict(enumerate(rows, 1)), set[int]()
    while in_the_way := {
        number: {other for other in left if other != number and row_for(row[-1], (row[-2], left[other][-1]), wrap)}
        for number, row in left.items()
        if len(row) > 1
    }:
        if free := [number for number, others in in_the_way.items() if not others]:
            left[free[0]] = left[free[0]][:-1]
        elif first_cards := set[int]().union(*in_the_way.values()) - in_the_way.keys():
            restarted |= first_cards
            left = {number: row for number, row in left.items() if number not in first_cards}
        else:
            break
    return list(in_the_way), sorted(restarted)


class TableEditor(PositionEditor[RowGame, Seating]):
    counts_afresh = True

    def fields(self, cast: Cast) -> list[Field]:
        seats, rows = range(self.game.seats), range(self.game.row_count)
        places = {HELD: phrase("sandbox.half.held")} | {row: phrase("sandbox.half.laid", row=row + 1) for row in rows}
        places |= {COLLECTED + seat: cast.about(seat, "sandbox.half.collected") for seat in seats}
        any_cards = phrase("sandbox.field.any_cards")
        return [
            *(Cards(f"row-{row}", phrase("story.row", row=row + 1)) for row in rows),
            *(Cards(f"hand-{seat}", cast.about(seat, "sandbox.field.hand"), blank=any_cards) for seat in seats),
            *(
                OneOf(f"{half}-{seat}", cast.about(seat, f"sandbox.field.{half}"), places, HELD)
                for seat in seats
                for half in HALVES
                if self.game.matchsticks
            ),
        ]

    def rows(self, values: Values) -> list[Hand]:
        return [values[f"row-{row}"] for row in range(self.game.row_count)]

    def given(self, values: Values) -> list[Hand]:
        return [values[f"hand-{seat}"] for seat in range(self.game.seats)]

    def places(self, values: Values, half: str) -> list[int | None]:
        """Where each seat's head, or stick, is."""
        return [values.get(f"{half}-{seat}") for seat in range(self.game.seats)]

    def filled(self, values: Values, hands: list[Hand], size: int) -> list[Hand]:
        """Each of these hands filled up with unused cards."""
        used = {card for cards in (*self.rows(values), *self.given(values)) for card in cards}
        deck = self.game.deck.cards
        spare = (card for card in stream("sandbox").sample(deck, len(deck)) if card not in used)
        return [tuple(sorted((*hand, *islice(spare, max(0, size - len(hand)))))) for hand in hands]

    def hands(self, values: Values) -> list[Hand]:
        """Empty hands are dealt: as many cards as the others hold, or else as many as the table allows."""
        given, game = self.given(values), self.game
        size = max(map(len, given)) or max(1, game.hand_size - ceil(sum(self.needs(values)) / game.seats))
        dealt = iter(self.filled(values, [hand for hand in given if not hand], size))
        return [tuple(sorted(hand)) if hand else next(dealt) for hand in given]

    def needs(self, values: Values) -> tuple[int, int]:
        """The cards that the rows have grown by, and the fewest that must have been collected besides."""
        rows, game = self.rows(values), self.game
        return sum(map(len, rows)) - len(rows), len(unwind(rows, game.wrap)[1]) * (FULL if game.wrap else 1)

    def next_up(self, hands: list[Hand]) -> list[int]:
        """In turn, the seats that hold more than the seat before them: those have yet to play."""
        return [seat for seat, hand in enumerate(hands) if len(hand) > len(hands[seat - 1])]

    def faults(self, values: Values) -> Iterator[Phrase]:
        card_counts = Counter(card for cards in (*self.rows(values), *self.given(values)) for card in cards)
        for card, count in card_counts.items():
            if count > 1:
                yield because("twice", card=self.game.deck.label(card))
        yield from self._row_faults(self.rows(values))
        yield from self._hand_faults(values)

    def _row_faults(self, rows: list[Hand]) -> Iterator[Phrase]:
        label, wrap = self.game.deck.label, self.game.wrap
        for number, row in enumerate(rows, 1):
            if not row:
                yield because("empty_row", row=number)
            if len(row) > FULL:
                yield because("long_row", row=number, n=len(row))
            for before, card in drops(row):
                if not wrap or before - card < len(rows):  # to go round, every other end must lie between the two
                    key = "no_room" if wrap else "falling"
                    yield because(key, row=number, before=label(before), card=label(card))
        ends = tuple(row[-1] for row in rows)
        if wrap and len(drops((*ends, ends[0]))) > 1:
            yield because("overtaken", ends=tuple(map(label, ends)))
        if tangled := unwind(rows, wrap)[0]:
            yield because("tangled", rows=tuple(tangled))

    def _hand_faults(self, values: Values) -> Iterator[Phrase]:
        game, hands = self.game, self.hands(values)
        sizes = tuple(map(len, hands))
        played = game.seats * game.hand_size - sum(sizes)
        laid, collected = self.needs(values)
        if max(sizes) > game.hand_size:
            yield because("big_hand", size=game.hand_size, players=game.seats)
        if len(set(sizes)) > 1:
            if not game.in_turn:
                yield because("uneven", sizes=sizes)
            out_of_turn = len(self.next_up(hands)) > 1 or (game.deals == 1 and sizes != tuple(sorted(sizes)))
            if out_of_turn or max(sizes) - min(sizes) > 1:
                yield because("out_of_turn", sizes=sizes)
        if laid > played:
            yield because("crowded", laid=laid, played=played)
        if laid + collected > played:
            restarted = unwind(self.rows(values), game.wrap)[1]
            yield because("restarted", rows=tuple(restarted), n=len(restarted), gone=played - laid)
        for half in HALVES:
            for size, place in zip(sizes, self.places(values, half), strict=True):
                if place not in (None, HELD) and size == game.hand_size:
                    yield because("early_half")
                if place is not None and place >= COLLECTED and laid == played:
                    yield because("uncollected")

    def other_hands(self, values: Values) -> Iterator[Values]:
        given, used = self.given(values), {card for row in self.rows(values) for card in row}
        own = []
        for hand in given:
            own.append(tuple(card for card in hand if card not in used))
            used.update(hand)
        for size in sorted(range(1, self.game.hand_size + 1), key=lambda size: abs(size - max(map(len, given)))):
            hands = self.filled(values, [hand[:size] for hand in own], size)
            yield {f"hand-{seat}": hand for seat, hand in enumerate(hands)}

    def state(self, values: Values) -> Seating:
        heads, sticks = (self.places(values, half) for half in HALVES)
        rows = tuple(Row(row, heads.count(index), sticks.count(index)) for index, row in enumerate(self.rows(values)))
        piles = tuple(
            Pile((), 0, heads.count(COLLECTED + seat), sticks.count(COLLECTED + seat), head == HELD, stick == HELD)
            for seat, (head, stick) in enumerate(zip(heads, sticks, strict=True))
        )
        hands = self.hands(values)
        turn = next(iter(self.next_up(hands)), 0) if self.game.in_turn else None
        return Seating(Table(rows, piles, "card", turn), tuple(hands))
