"""Setting up football and the race. A position is possible if the spent cards could have met so as to lead to it."""

from collections.abc import Callable, Iterator
from functools import cache, lru_cache
from math import ceil
from typing import TypeVar

from ..cards import ACE, KING, SUIT
from ..game import Hand, View
from ..games.clash import Duel, add
from ..games.football import GOAL, HALVES, Football, Pitch, kick
from ..games.race import KEPT, Race, Track, stride
from ..text.catalogue import Phrase, phrase
from ..text.narration import Cast
from .editor import G, PositionEditor, Values, because
from .fields import Cards, Field, Number, OneOf

D = TypeVar("D", bound=Duel)
Pair = tuple[int, int]
Hands = tuple[Hand, Hand]

SEATS = (0, 1)
CARDS = len(SUIT.cards)
MOST_GOALS = CARDS // GOAL  # in a half
SPAN = 128  # more than a seat can gain from one hand
MIXED = (7, 4, 10, 1, 8, 5, 11, 3, 12, 2, 9, 6, 13)  # an order of spending that leaves a varied hand


def totals(spent: Hands, lead: Callable[[int, int], int]) -> frozenset[Pair]:
    """What the seats gain in all, for each way in which the cards can have met. A plus `lead` is seat 0's gain."""
    ways = {0: 1}  # seat 1's cards met so far, as bits: the totals reached, as bits too
    for card in spent[0]:
        earlier, ways = ways, {}
        for index, other in enumerate(spent[1]):
            gain, bit = lead(card, other), 1 << index
            shift = gain * SPAN if gain > 0 else -gain
            for met, reached in earlier.items():
                if not met & bit:
                    ways[met | bit] = ways.get(met | bit, 0) | reached << shift
    (reached,) = ways.values()
    return frozenset(divmod(place, SPAN) for place, bit in enumerate(reversed(f"{reached:b}")) if bit == "1")


@lru_cache(256)
def clashes_won(spent: Hands) -> frozenset[Pair]:
    return totals(spent, lambda first, second: (first > second) - (first < second))


@cache
def pitches(clashes: int) -> frozenset[tuple[int, int, Pair, Pair]]:
    """Where a half can stand after so many clashes: the ball, the bonus, the goals, and the clashes won."""
    if not clashes:
        return frozenset({(0, 0, (0, 0), (0, 0))})
    return frozenset(
        (ball, bonus, add(goals, seat, abs(goal)), add(won, seat, first != second))
        for *before, goals, won in pitches(clashes - 1)
        for seat, first, second in ((0, KING, ACE), (1, ACE, KING), (0, ACE, ACE))
        for ball, bonus, goal in [kick(before[0], before[1], first, second)]
    )


def pair(values: Values, name: str) -> Pair:
    return values[f"{name}-0"], values[f"{name}-1"]


def paired(name: str, both: tuple[object, object], seat: int) -> Values:
    """A value of each seat, this seat's first."""
    return {f"{name}-0": both[seat], f"{name}-1": both[1 - seat]}


def rest(cards: Hand) -> Hand:
    return tuple(card for card in SUIT.cards if card not in cards)


def spent_in(values: Values) -> Hands:
    return rest(values["hand-0"]), rest(values["hand-1"])


def held_in(values: Values) -> Hands:
    return tuple(sorted({*values["hand-0"]})), tuple(sorted({*values["hand-1"]}))


class DuelEditor(PositionEditor[G, D]):
    def fields(self, cast: Cast) -> list[Field]:
        return [Cards(f"hand-{seat}", cast.about(seat, "sandbox.field.hand"), SUIT, SUIT.cards) for seat in SEATS]

    def faults(self, values: Values) -> Iterator[Phrase]:
        first, second = map(len, held_in(values))
        if first != second:
            yield because("uneven_pair", first=first, second=second)

    def other_hands(self, values: Values) -> Iterator[Values]:
        own, theirs = map(set, held_in(values))
        for card in MIXED:
            for near in ((own | {card}, theirs), (own, theirs | {card}), (own | {card}, theirs | {card})):
                yield {f"hand-{seat}": tuple(sorted(near[seat])) for seat in SEATS}
        # Both spend the same cards, or one spends each card's next higher: that allows every run of results.
        for count in sorted(range(CARDS), key=lambda count: abs(count - len(spent_in(values)[0]))):
            cards = tuple(sorted(MIXED[: count + 1]))
            for first, second in ((MIXED[:count], MIXED[:count]), (cards[1:], cards[:-1]), (cards[:-1], cards[1:])):
                yield {"hand-0": rest(first), "hand-1": rest(second)}


class PitchEditor(DuelEditor[Football, Pitch]):
    def fields(self, cast: Cast) -> list[Field]:
        places = ("centre", "half", "area")
        ball = {at: cast.about(int(at > 0), f"sandbox.ball.{places[abs(at)]}") for at in range(1 - GOAL, GOAL)}
        halves = {half: phrase("board.half", half=half) for half in range(1, HALVES + 1)}
        return [
            OneOf("ball", phrase("sandbox.field.ball"), ball, 0),
            OneOf("half", phrase("sandbox.field.half"), halves, 1),
            *(Number(f"goals-{seat}", cast.about(seat, "sandbox.field.goals"), 99) for seat in SEATS),
            Number("bonus", phrase("sandbox.field.bonus"), 99),
            *super().fields(cast),
        ]

    def faults(self, values: Values) -> Iterator[Phrase]:
        yield from super().faults(values)
        spent, goals = spent_in(values), pair(values, "goals")
        clashes, ties = len(spent[0]), len({*spent[0]} & {*spent[1]})
        earlier = MOST_GOALS * (values["half"] - 1)  # the most that a finished half can have brought
        if clashes == CARDS:
            yield because("half_over")
        if not clashes and (values["ball"] or values["bonus"]):
            yield because("kick_off")
        if values["bonus"] > ties:
            yield because("bonus", n=values["bonus"], ties=ties)
        if sum(goals) > earlier + clashes // GOAL:
            yield because("goals", most=earlier + clashes // GOAL)
        if not any(
            (ball, bonus) == (values["ball"], values["bonus"])
            and scored[0] <= goals[0]
            and scored[1] <= goals[1]
            and sum(goals) - sum(scored) <= earlier
            and won in clashes_won(spent)
            for ball, bonus, scored, won in pitches(clashes)
        ):
            yield because("no_way", n=clashes)

    def state(self, values: Values) -> Pitch:
        goals = pair(values, "goals")
        return Pitch(
            hands=held_in(values), ball=values["ball"], bonus=values["bonus"], goals=goals, half=values["half"]
        )

    def values(self, view: View[Pitch]) -> Values:
        pitch, seat = view.board, view.seat
        play = {"ball": -pitch.ball if seat else pitch.ball, "half": pitch.half, "bonus": pitch.bonus}
        return play | paired("goals", pitch.goals, seat) | paired("hand", pitch.hands, seat)


class TrackEditor(DuelEditor[Race, Track]):
    def fields(self, cast: Cast) -> list[Field]:
        pawns = (Number(f"pawn-{seat}", cast.about(seat, "sandbox.field.pawn"), 100) for seat in SEATS)
        return [*pawns, *super().fields(cast)]

    def head_starts(self, values: Values) -> list[int]:
        """The front pawn's place when this round began, for each way in which the round can have gone."""
        runs = totals(spent_in(values), lambda first, second: stride(first, second, self.game.ace_beats_king))
        pawns = pair(values, "pawn")
        starts = ((pawns[0] - first, pawns[1] - second) for first, second in runs)
        return [max(start) for start in starts if min(start) >= 0]

    def faults(self, values: Values) -> Iterator[Phrase]:
        if max(pair(values, "pawn")) >= self.game.track:
            yield because("finished", finish=self.game.track)
        yield from super().faults(values)
        if len(held_in(values)[0]) <= KEPT:
            yield because("picked_up")
        if not self.head_starts(values):
            yield because("further")

    def state(self, values: Values) -> Track:
        """Of the ways in which the round can have gone, it takes the one that began furthest back."""
        hands, pawns, start = held_in(values), pair(values, "pawn"), min(self.head_starts(values))
        rounds = ceil(start / (KING - ACE))  # one round can take each pawn any way that far
        stood_still = start == max(pawns) and hands[0] == hands[1]
        return Track(hands=hands, pawns=pawns, round=1 + rounds, moved=not stood_still)

    def values(self, view: View[Track]) -> Values:
        return paired("pawn", view.board.pawns, view.seat) | paired("hand", view.board.hands, view.seat)
