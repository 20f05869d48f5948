"""Setting up a row game. A card that is nowhere to be seen may be in a hand that was left empty, or out of play."""

from collections import Counter
from collections.abc import Iterator
from itertools import islice, pairwise
from math import ceil
from random import Random
from typing import Any

from msgspec.structs import replace

from ..game import Hand, View
from ..games.rows import FULL, LIMIT, RowGame, row_for
from ..games.table import PastDeal, Pile, Row, Seating, Table
from ..match import stream
from ..text.catalogue import Phrase, phrase
from ..text.narration import Cast
from .editor import PositionEditor, Values, because
from .fields import Cards, Field, Number, OneOf

HALVES = ("head", "stick")
HELD = -1  # where a half is: this, a row's index, or COLLECTED plus a seat
COLLECTED = 100
SECOND_SEAT_NEXT = "second-seat-next"  # a value that holds while the lead is the one that it names
MOST_DEALS = 99  # of a game that is played to the limit
MOST_EARLIER = 99_999  # points; every stick doubles them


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


def worth(total: float) -> Pile:
    """A pile that scores so much. An unlaid stick halves its points."""
    return Pile(points=round(2 * total), own_stick=True) if total % 1 else Pile(points=round(total))


class TableEditor(PositionEditor[RowGame, Seating]):
    def fields(self, cast: Cast) -> list[Field]:
        game, any_cards = self.game, phrase("sandbox.field.any_cards")
        seats, deck = range(game.seats), game.deck
        names = {seat: cast.about(seat, "sandbox.field.player") for seat in seats}
        lead = OneOf("lead", phrase("sandbox.field.lead"), names, 0, {seat: f"player{seat + 1}" for seat in seats})
        return [
            *(Cards(f"row-{row}", phrase("story.row", row=row + 1), deck) for row in range(game.row_count)),
            *(Cards(f"hand-{seat}", cast.about(seat, "sandbox.field.hand"), deck, blank=any_cards) for seat in seats),
            Cards("gone", phrase("sandbox.field.gone"), deck, blank=phrase("sandbox.field.remembered")),
            *([lead] if game.in_turn else []),
            *self._score_fields(cast),
            *(self._match_fields(cast) if game.matchsticks else []),
        ]

    def _score_fields(self, cast: Cast) -> Iterator[Field]:
        game = self.game
        points = [game.points(card) for card in game.deck.cards]
        least, most = sum(min(each, 0) for each in points), sum(max(each, 0) for each in points)
        if game.deals != 1:
            yield Number("deal", phrase("sandbox.field.deal"), game.deals or MOST_DEALS, 1, 1, group="scores")
        for seat in range(game.seats):
            label = cast.about(seat, "sandbox.field.card_points" if game.matchsticks else "sandbox.field.points")
            yield Number(f"points-{seat}", label, most, least, group="scores")
            if game.deals != 1:
                label, lowest = cast.about(seat, "sandbox.field.earlier"), -MOST_EARLIER if least else 0
                yield Number(f"earlier-{seat}", label, MOST_EARLIER, lowest, halves=game.matchsticks, group="scores")

    def _match_fields(self, cast: Cast) -> Iterator[Field]:
        places, codes = {HELD: phrase("sandbox.half.held")}, {HELD: "held"}
        for row in range(self.game.row_count):
            places[row], codes[row] = phrase("sandbox.half.laid", row=row + 1), f"row{row + 1}"
        for seat in range(self.game.seats):
            places[COLLECTED + seat] = cast.about(seat, "sandbox.half.collected")
            codes[COLLECTED + seat] = f"player{seat + 1}"
        for seat in range(self.game.seats):
            for half in HALVES:
                yield OneOf(f"{half}-{seat}", cast.about(seat, f"sandbox.field.{half}"), places, HELD, codes, "matches")

    def known_fields(self, cast: Cast) -> list[Field]:
        hidden = {f"hand-{seat}" for seat in range(1, self.game.seats)}
        fields = (field for field in self.fields(cast) if field.name not in hidden)
        return [replace(field, blank=None) if field.name == "hand-0" else field for field in fields]

    def complete(self, values: Values) -> Values:
        """Unless the lead is given, uneven hands tell it: the leader is the first to hold a card fewer."""
        found = super().complete(values)
        if "lead" in found and "lead" not in values:
            given = self.given(found)
            sizes = [len(hand) or max(map(len, given)) for hand in given]
            found["lead"] = next((seat for seat, size in enumerate(sizes) if size < sizes[seat - 1]), 0)
        if values.get(SECOND_SEAT_NEXT) == found.get("lead", -1):
            found[SECOND_SEAT_NEXT] = found["lead"]
        return found

    def migrated(self, stored: Values) -> Values:
        """In database 1 a position named no lead, and whoever had it, seat 1 led the next deal."""
        lead = 0 if "lead" in stored else self.complete(stored).get("lead")
        return stored | {SECOND_SEAT_NEXT: lead} if lead else stored

    def rows(self, values: Values) -> list[Hand]:
        return [values[f"row-{row}"] for row in range(self.game.row_count)]

    def given(self, values: Values) -> list[Hand]:
        return [values[f"hand-{seat}"] for seat in range(self.game.seats)]

    def places(self, values: Values, half: str) -> list[int | None]:
        """Where each seat's head, or stick, is."""
        return [values.get(f"{half}-{seat}") for seat in range(self.game.seats)]

    def scores(self, values: Values, name: str) -> list[Any]:
        return [values.get(f"{name}-{seat}", 0) for seat in range(self.game.seats)]

    def named(self, values: Values) -> list[int]:
        """Every card that has been entered, as often as it has."""
        return [card for cards in (*self.rows(values), *self.given(values), values["gone"]) for card in cards]

    def sizes(self, values: Values) -> list[int]:
        """An empty hand stands for as many cards as the others hold, or else for as many as the table allows.

        With only your own hand given you are to play, so in turn those from the leader on hold a card fewer.
        """
        given, game = self.given(values), self.game
        laid, collected = self.needs(values)
        played = laid + max(collected, len(values["gone"]))
        size = max(map(len, given)) or max(1, game.hand_size - ceil(played / game.seats))
        lead = values.get("lead", 0)
        have_played = range(lead, game.seats) if lead and given[0] and not any(given[1:]) else ()
        return [len(hand) or size - (seat in have_played) for seat, hand in enumerate(given)]

    def filled(self, values: Values, hands: list[Hand], sizes: list[int], rng: Random) -> Values:
        """The values with these hands, each filled up with cards that have not been named."""
        deck, named = self.game.deck.cards, set(self.named(values))
        spare = (card for card in rng.sample(deck, len(deck)) if card not in named)
        return values | {
            f"hand-{seat}": tuple(sorted((*hand, *islice(spare, size - len(hand)))))
            for seat, (hand, size) in enumerate(zip(hands, sizes, strict=True))
        }

    def deal_number(self, values: Values) -> int:
        return int(values.get("deal", 1))

    def can_break_down(self, values: Values) -> bool:
        return not any(self.scores(values, "points"))

    def needs(self, values: Values) -> tuple[int, int]:
        """The cards that the rows have grown by, and the fewest that must have been collected besides."""
        rows, game = self.rows(values), self.game
        return sum(map(len, rows)) - len(rows), len(unwind(rows, game.wrap)[1]) * (FULL if game.wrap else 1)

    def faults(self, values: Values) -> Iterator[Phrase]:
        for card, count in Counter(self.named(values)).items():
            if count > 1:
                yield because("twice", card=self.game.deck.label(card))
        yield from self._row_faults(self.rows(values))
        yield from self._hand_faults(values)
        earlier = self.scores(values, "earlier")
        if any(earlier) and self.deal_number(values) == 1:
            yield because("first_deal")
        if self.game.deals is None and max(earlier) >= LIMIT:
            yield because("limit", limit=LIMIT)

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
        game, sizes = self.game, tuple(self.sizes(values))
        played = game.seats * game.hand_size - sum(sizes)
        laid, collected = self.needs(values)
        if max(sizes) > game.hand_size:
            yield because("big_hand", size=game.hand_size, players=game.seats)
        if len(set(sizes)) > 1:
            if not game.in_turn:
                yield because("uneven", sizes=sizes)
            from_lead = [*sizes[values["lead"] :], *sizes[: values["lead"]]]
            if from_lead != sorted(sizes) or max(sizes) - min(sizes) > 1:
                yield because("out_of_turn", sizes=sizes)
        if laid > played:
            yield because("crowded", laid=laid, played=played)
        if laid + collected > played:
            restarted = unwind(self.rows(values), game.wrap)[1]
            yield because("restarted", rows=tuple(restarted), n=len(restarted), gone=played - laid)
        if len(values["gone"]) > played - laid:
            yield because("too_many_gone", named=len(values["gone"]), gone=played - laid)
        if laid == played and any(self.scores(values, "points")):
            yield because("uncollected")
        for half in HALVES:
            for size, place in zip(sizes, self.places(values, half), strict=True):
                if place not in (None, HELD) and size == game.hand_size:
                    yield because("early_half")
                if place is not None and place >= COLLECTED and laid == played:
                    yield because("uncollected")

    def other_hands(self, values: Values) -> Iterator[Values]:
        given, used = self.given(values), {card for cards in (*self.rows(values), values["gone"]) for card in cards}
        own = []
        for hand in given:
            own.append(tuple(card for card in dict.fromkeys(hand) if card not in used))
            used.update(hand)
        for size in sorted(range(1, self.game.hand_size + 1), key=lambda size: abs(size - max(map(len, given)))):
            hands = self.filled(values, [hand[:size] for hand in own], [size] * len(own), stream("sandbox"))
            if all(len(hand) == size for hand in self.given(hands)):
                yield hands

    def state(self, values: Values) -> Seating:
        return self.dealt(values, stream("sandbox"))

    def dealt(self, values: Values, rng: Random) -> Seating:
        game, hands = self.game, self.given(self.filled(values, self.given(values), self.sizes(values), rng))
        heads, sticks = (self.places(values, half) for half in HALVES)
        rows = tuple(Row(row, heads.count(index), sticks.count(index)) for index, row in enumerate(self.rows(values)))
        piles = tuple(
            Pile((), points, heads.count(COLLECTED + seat), sticks.count(COLLECTED + seat), head == HELD, stick == HELD)
            for seat, (points, head, stick) in enumerate(zip(self.scores(values, "points"), heads, sticks, strict=True))
        )
        lead, finished = values.get("lead", 0), self.deal_number(values) - 1
        turn = next((seat for seat, hand in enumerate(hands) if len(hand) > len(hands[seat - 1])), lead)
        totals = [self.scores(values, "earlier"), *[[0] * game.seats] * finished][:finished]  # all in the first deal
        table = Table(
            rows,
            piles,
            "card",
            turn if game.in_turn else None,
            past=tuple(PastDeal(tuple(map(worth, each)), ()) for each in totals),
            gone=tuple(sorted(values["gone"])),
            unrecorded=tuple(game.hand_size - len(hand) for hand in hands),
            first_lead=(lead - finished) % game.seats if game.in_turn and SECOND_SEAT_NEXT not in values else 0,
        )
        return Seating(table, tuple(hands))

    def values(self, view: View[Table]) -> Values:
        table, count = view.board, self.game.seats
        order = [(view.seat + seat) % count for seat in range(count)]
        values: Values = {f"row-{index}": row.cards for index, row in enumerate(table.rows)}
        values["hand-0"], values["deal"] = view.hand, table.deal_number
        values["gone"] = tuple(sorted(sum((pile.cards for pile in table.piles), table.gone)))
        values["lead"] = order.index((table.first_lead + len(table.past)) % count)
        piles = [table.piles[seat] for seat in order]
        for seat, pile in enumerate(piles):
            values[f"points-{seat}"], values[f"earlier-{seat}"] = pile.points, table.banked[order[seat]]
        for half in HALVES:  # whose half lies where is not on the board, and does not matter
            holders = [*enumerate(table.rows), *enumerate(piles, COLLECTED)]
            places = (place for place, holder in holders for _ in range(getattr(holder, f"{half}s")))
            for seat, pile in enumerate(piles):
                values[f"{half}-{seat}"] = HELD if getattr(pile, f"own_{half}") else next(places, HELD)
        return self.complete(values)
