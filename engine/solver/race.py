"""Card Race by equilibrium search. A value is a seat's chance to win minus its chance to lose.

An analysis is `exact` when the search followed every line that matters to a proved end, and an estimate otherwise.
"""

import sys
from functools import cache, lru_cache
from threading import Lock

import numpy as np

from engine import folders
from engine.game import Hand
from engine.games import race
from engine.games.race import KEPT, Race, Track
from engine.solver import matrix, sprint
from engine.solver.analysis import Analysis, analysis
from engine.solver.kernels import fingerprint
from engine.solver.sprint import FULL_HAND, ROUND, assured, new_search, payoff_table, strides_of, value_after
from engine.solver.store import Arrays, kept

LONGEST = 100  # the longest track
NEAR = 8  # a round's start is solved in full when the two pawns need no more places than this between them
THOROUGH, QUICK = 8000, 1500  # positions that one pass of a search may open

_strides = cache(strides_of)
_loading = Lock()


def solve_starts() -> Arrays:
    """With `ace_beats_king`, the value at the start of a round, by the places that each pawn needs."""
    starts, proved = np.zeros((LONGEST + 1, LONGEST + 1)), np.eye(LONGEST + 1, dtype=np.bool_)
    search = new_search(_strides(True), starts, proved, memo_bits=20)
    search.budget[0] = sys.maxsize
    for far in range(2, LONGEST + 1):
        for near in range(1, far):
            depth = ROUND if near + far <= NEAR else 0
            value, exact = value_after(search, FULL_HAND, FULL_HAND, near, far, False, 0, 0, depth)
            starts[near, far], starts[far, near] = value, -value
            proved[near, far] = proved[far, near] = exact
    return {"starts": starts, "proved": proved}


@cache
def _starts(ace_beats_king: bool) -> Arrays:
    if ace_beats_king:
        return kept(folders.cache() / "race.npz", fingerprint(race, matrix, sprint, solve_starts), solve_starts)
    needs = np.arange(LONGEST + 1.0)  # the secret: whoever leads when a round starts can never be caught
    return {"starts": np.sign(needs - needs[:, None]), "proved": np.ones((LONGEST + 1, LONGEST + 1), np.bool_)}


def _needs(game: Race, track: Track, seat: int) -> tuple[int, int]:
    needs = game.track - track.pawns[seat], game.track - track.pawns[1 - seat]
    if not len(track.hands[0]) == len(track.hands[1]) > KEPT or not 0 < min(needs) <= max(needs) <= LONGEST:
        raise ValueError("no clash can be played on this track")
    return needs


@lru_cache(4096)
def _analyse(ace: bool, cards: Hand, replies: Hand, needs: tuple[int, int], moved: bool, effort: int) -> Analysis:
    with _loading:
        search = new_search(_strides(ace), **_starts(ace), memo_bits=15)
    hands = np.array([cards, replies])

    def look(depth: int, budget: int) -> tuple[matrix.Floats, bool] | None:
        search.budget[0] = budget
        found = payoff_table(search, hands, *needs, moved, depth)
        return found if search.budget[0] >= 0 else None

    found = look(ROUND, effort) or look(1, effort) or look(0, sys.maxsize)
    assert found is not None
    return analysis(cards, replies, *found)


def analyse(game: Race, track: Track, seat: int = 0, effort: int = THOROUGH) -> Analysis:
    """The value, both best mixes and the payoff table of the coming clash."""
    hands = track.hands[seat], track.hands[1 - seat]
    return _analyse(game.ace_beats_king, *hands, _needs(game, track, seat), track.moved, effort)


def value(game: Race, track: Track, seat: int = 0) -> float:
    """As in `analyse`, but also for a race that is over."""
    if track.over:
        return float(np.sign(track.pawns[seat] - track.pawns[1 - seat]))
    return analyse(game, track, seat).value


def highest_assures(game: Race, track: Track, seat: int = 0) -> int:
    """What always playing the highest card is proved to get from here: 1 a win, 0 at least a draw, -1 nothing."""
    if game.ace_beats_king:
        return -1
    mine, theirs = (sum(1 << card for card in track.hands[side]) for side in (seat, 1 - seat))
    return assured(mine, theirs, *_needs(game, track, seat), _strides(False))
