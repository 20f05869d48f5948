"""The race's secret: always play your highest card."""

from collections.abc import Callable
from itertools import accumulate

from msgspec import Struct

from ..game import Hand
from ..games.race import Race, Track, stride
from ..match import Match

SHORT = Race(track=30)
ENDLESS = Race(track=100)  # nobody finishes it in one round


class Ledger(Struct, frozen=True):
    """A round, clash by clash. Each pair has your figure first."""

    cards: tuple[tuple[int, int], ...]
    sums: tuple[tuple[int, int], ...]  # of the cards played so far
    pawns: tuple[tuple[int, int], ...]


def _highest(match: Match, reply: Callable[[Track], int]) -> Match:
    return match.play((max(match.board.hands[0]), reply(match.board)))


def ledger(order: Hand) -> Ledger:
    """A round in which you always play your highest card, and the opponent its cards in this order."""
    match = Match.begin(ENDLESS)
    for _ in range(match.board.countdown):
        match = _highest(match, lambda track: order[len(track.clashes)])
    cards = match.board.clashes
    sums = accumulate(cards, lambda total, clash: (total[0] + clash[0], total[1] + clash[1]))
    return Ledger(cards, tuple(sums), tuple(step.events[0].board.pawns for step in match.steps))


def against_spy(ace_beats_king: bool) -> Match:
    """You always play your highest card. The opponent knows it, and answers with whatever runs furthest."""

    def spy(track: Track) -> int:
        return max(track.hands[1], key=lambda card: stride(card, max(track.hands[0]), ace_beats_king))

    match = Match.begin(Race(SHORT.track, ace_beats_king))
    while not match.outcome.over:
        match = _highest(match, spy)
    return match
