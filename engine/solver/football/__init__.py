"""Card Football under perfect play. A value is a seat's chance to win minus its chance to lose.

Any `Pitch` with two sorted hands of one size will do. What a match can reach is looked up in well under a
millisecond. Anything else (such as a first-half lead too big for the cards spent) is solved on the spot, which takes
milliseconds up to eight cards a hand and a few seconds at thirteen.
"""

from functools import lru_cache

import numpy as np

from ...game import Hand
from ...games.football import GOAL, HALVES, Pitch, kick
from ..analysis import Analysis, analysis, playable
from ..matrix import Floats
from . import table
from .patterns import CARDS, TOP_BONUS, layers_below, node_of
from .situations import Situation, lane_maps_below

# For each pair of cards, an index into patterns.RESULTS.
_RESULTS = np.array([[1 + kick(0, 0, mine, theirs)[0] for theirs in range(CARDS + 1)] for mine in range(CARDS + 1)])


def _position(pitch: Pitch, seat: int) -> tuple[Hand, Hand, int, Situation]:
    cards, replies = pitch.hands[seat], pitch.hands[1 - seat]
    if not playable(pitch.hands) or abs(pitch.ball) >= GOAL or pitch.bonus < 0 or not 0 < pitch.half <= HALVES:
        raise ValueError("no clash can be played on this pitch")
    lead = pitch.goals[seat] - pitch.goals[1 - seat]
    return cards, replies, pitch.half, (lead, -pitch.ball if seat else pitch.ball, min(pitch.bonus, TOP_BONUS))


@lru_cache(1024)
def _payoffs(cards: Hand, replies: Hand, half: int, situation: Situation) -> tuple[Floats, Floats]:
    halves, node, results = table.load(), node_of(cards, replies, situation[2]), _RESULTS[np.ix_(cards, replies)]
    found = halves[half].payoffs(node, situation, results)
    if found is None:
        lane_maps = lane_maps_below(half, len(cards), [situation])
        found = table.solve_half(layers_below(node), lane_maps, halves.get(half + 1)).payoffs(node, situation, results)
        assert found is not None
    for payoff in found:
        payoff.flags.writeable = False
    return found


def analyse(pitch: Pitch, seat: int = 0) -> Analysis:
    """The value, both best mixes and the payoff table of the coming clash."""
    position = _position(pitch, seat)
    return analysis(position[0], position[1], _payoffs(*position)[0], exact=True)


def value(pitch: Pitch, seat: int = 0) -> float:
    """As in `analyse`, but also for a match that is over."""
    return float(np.sign(pitch.goals[seat] - pitch.goals[1 - seat])) if pitch.over else analyse(pitch, seat).value


def hunting_payoff(pitch: Pitch, seat: int = 0) -> Floats:
    """The payoff table if, after this clash, the other side plays at random and this seat makes the most of it."""
    return _payoffs(*_position(pitch, seat))[1]
