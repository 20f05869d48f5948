"""What the reader looks for. A hunch says: in each situation of one *cue*, the player favours certain cards, as told
apart by one *yardstick* held against one *landmark*. "After losing, the next card above my last one" is such a hunch.
"""

from enum import IntEnum
from itertools import product

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from ...games.clash import Duel
from ...games.football import GOAL, Pitch
from ...games.race import Track
from ...solver.compiling import part
from ...solver.football.patterns import CARDS

Longs = NDArray[np.int64]


class Yardstick(IntEnum):
    RANK = 0  # how many ranks above the landmark, counting round from king to ace
    UP = 1  # 0 for the landmark itself, 1 for the next card in hand above it, and so on round
    DOWN = 2
    NEAR = 3  # how many cards in hand are nearer to it
    SIDE = 4  # below it, the same or above; with no landmark, which third of the hand


LANDMARKS = ("none", "own_last", "other_last", "own_earlier", "other_earlier", "other_top", "own_then", "other_then")

# Each cue, with its number of situations.
BROAD_CUES = {
    "always": 1,
    "result": 4,
    "results": 16,
    "place": 5,
    "side": 3,
    "lead": 3,
    "beat": 2,
    "waltz": 3,
    "stage": 3,
}
FINE_CUES = {
    "turn": CARDS,
    "match_turn": 2 * CARDS,
    "own_last": CARDS + 1,
    "other_last": CARDS + 1,
    "opener": CARDS + 1,
}
CUES = BROAD_CUES | FINE_CUES

STEADY, FICKLE = 0.99, 0.6  # how much of its evidence a hunch keeps each time that it is put to the test


class Hunch(Struct, frozen=True):
    cue: str
    yardstick: Yardstick
    landmark: str
    keeps: float = STEADY

    @property
    def plausibility(self) -> float:
        """Simple habits are likelier."""
        return (8 if self.cue == "always" else 1) * (3 if self.landmark == "none" else 1)


_EXACT = (Yardstick.RANK, Yardstick.UP, Yardstick.DOWN)
HUNCHES = (
    *(Hunch(*parts) for parts in product(BROAD_CUES, Yardstick, LANDMARKS[:3])),
    *(Hunch(*parts) for parts in product(["always"], _EXACT, LANDMARKS[3:])),
    *(Hunch(*parts) for parts in product(FINE_CUES, _EXACT, ["none"])),
    *(Hunch("always", yardstick, landmark, FICKLE) for yardstick, landmark in product(_EXACT, LANDMARKS[:3])),
    *(Hunch(cue, Yardstick.RANK, "none", FICKLE) for cue in FINE_CUES),
)

# Every situation of every hunch has a row in one table of counts.
*FIRST_ROWS, ROWS = np.cumsum([0] + [CUES[hunch.cue] for hunch in HUNCHES]).tolist()
_FIRST_ROWS = np.array(FIRST_ROWS)
_CUE_OF = np.array([list(CUES).index(hunch.cue) for hunch in HUNCHES])
MEASURES = np.array([(hunch.yardstick, LANDMARKS.index(hunch.landmark)) for hunch in HUNCHES])


def _sign(number: int) -> int:
    return (number > 0) - (number < 0)


def _standing(board: Duel, seat: int) -> tuple[int, int, int]:
    """From a seat's side: the ball's place (in the race, the lead in five steps), the lead, and the half or round."""
    way = 1 - 2 * seat
    if isinstance(board, Pitch):
        return way * board.ball, way * (board.goals[0] - board.goals[1]), board.half
    assert isinstance(board, Track)
    lead = way * (board.pawns[0] - board.pawns[1])
    return _sign(lead) * (1 + (abs(lead) > CARDS // 2)), lead, board.round


def _ago(board: Duel, seat: int, clashes: int) -> tuple[int, int]:
    """The seat's card and the other's, so many clashes back; zeros if there was none."""
    cards = board.clashes[-clashes] if 0 < clashes <= len(board.clashes) else (0, 0)
    return cards[seat], cards[1 - seat]


def situations(board: Duel, seat: int) -> dict[str, int]:
    """For a seat about to play, by cue."""
    turn, (place, lead, period) = CARDS - len(board.hands[seat]), _standing(board, seat)
    last, earlier = _ago(board, seat, 1), _ago(board, seat, 2)
    result, earlier_result = (2 + _sign(own - other) if own else 0 for own, other in (last, earlier))
    return {
        "always": 0,
        "result": result,
        "results": 4 * earlier_result + result,
        "place": place + GOAL - 1,
        "side": _sign(place) + 1,
        "lead": _sign(lead) + 1,
        "beat": turn % 2,
        "waltz": turn % 3,
        "stage": turn * 3 // CARDS,
        "turn": turn,
        "match_turn": (period - 1) % 2 * CARDS + turn,
        "own_last": last[0] if turn else 0,
        "other_last": last[1],
        "opener": _ago(board, seat, turn)[0],
    }


def sight(board: Duel, seat: int) -> tuple[Longs, Longs]:
    """For a seat about to play: each hunch's row, and each landmark's card (0 where there is none)."""
    now, period = situations(board, seat), _standing(board, seat)[2]
    hand_back = (len(board.clashes) - now["turn"]) // (period - 1) if period > 1 else 0  # a half or round ago
    last, earlier, then = (_ago(board, seat, clashes) for clashes in (1, 2, hand_back))
    rows = _FIRST_ROWS + np.array([now[cue] for cue in CUES])[_CUE_OF]
    return rows, np.array([0, *last, *earlier, max(board.hands[1 - seat]), *then])


@part
def mark(yardstick: int, landmark: int, hand: Longs, place: int) -> int:
    """What a yardstick reads for the card at this place in the hand, from 0 to CARDS - 1."""
    card = hand[place]
    if yardstick == Yardstick.RANK:
        return int((card - landmark) % CARDS)
    if yardstick == Yardstick.SIDE:
        return int(np.sign(card - landmark)) + 1 if landmark else (6 * place + 3) // (2 * len(hand))
    if not landmark and yardstick != Yardstick.NEAR:
        return place if yardstick == Yardstick.UP else len(hand) - 1 - place
    count, way, centre = 0, 1 if yardstick == Yardstick.UP else -1, landmark or (CARDS + 1) // 2
    for other in hand:
        if yardstick == Yardstick.NEAR:
            count += abs(other - centre) < abs(card - centre)
        else:
            count += 0 < way * (other - landmark) % CARDS <= way * (card - landmark) % CARDS
    return count
