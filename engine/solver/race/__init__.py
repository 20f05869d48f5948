"""Card Race by equilibrium search. A value is a seat's chance to win minus its chance to lose.

An analysis is `exact` when the search followed every line that matters to a proved end, and an estimate otherwise.
"""

import sys
from functools import cache, lru_cache
from threading import Lock

import numpy as np

from ... import folders
from ...game import Hand
from ...games import race
from ...games.race import KEPT, Race, Track
from .. import matrix
from ..analysis import Analysis, analysis, playable
from ..compiling import fingerprint
from ..matrix import Floats
from ..saved_arrays import Arrays, load_or_solve
from . import round_search
from .round_search import (
    CARDS,
    FULL_HAND,
    LONGEST,
    ROUND,
    assured,
    new_memo,
    new_search,
    payoff_table,
    strides_of,
    value_after,
)

NEAR = 8  # a position is solved in full when the two pawns need no more places than this between them
WIDE = 24  # and searched widely when neither needs more than this
MEMO_BITS, STARTS_MEMO_BITS = 16, 20  # the memo's size, for one position and for the table of starts

Side = tuple[int, Hand]  # the places that a pawn needs, and the hand

# The searches to try in turn: their depth, whether they are wide, and how many positions they may open.
Effort = tuple[tuple[int, bool, int], ...]
THOROUGH: Effort = ((ROUND, True, 30_000), (1, True, 50_000), (0, True, 60_000))
COMPLETE: Effort = ((ROUND, True, 500_000), *THOROUGH[1:])  # enough for any position that is NEAR
QUICK: Effort = ((ROUND, False, 3000),)

_loading = Lock()


def solve_starts() -> Arrays:
    """With `ace_beats_king`, the value at the start of a round, by the places that each pawn needs."""
    search = new_search(True, np.zeros(1), np.eye(LONGEST + 1, dtype=np.bool_), True, sys.maxsize)
    starts, proved, memo = search["starts"], search["proved"], new_memo(STARTS_MEMO_BITS)
    for far in range(2, LONGEST + 1):
        if far == WIDE + 1:
            search["wide"], memo = False, new_memo(STARTS_MEMO_BITS)
        for near in range(1, far):
            depth = ROUND if near + far <= NEAR else 0
            value, exact = value_after(search, memo, FULL_HAND, FULL_HAND, near, far, False, 0, 0, depth)
            starts[near, far], starts[far, near] = value, -value
            proved[near, far] = proved[far, near] = exact
    return {"starts": starts, "proved": proved}


@cache
def _starts(ace_beats_king: bool) -> Arrays:
    if ace_beats_king:
        version = fingerprint(race, matrix, round_search, solve_starts)
        return load_or_solve(folders.cache() / "race", version, solve_starts)
    needs = np.arange(LONGEST + 1.0)  # the secret: whoever leads when a round starts can never be caught
    return {"starts": np.sign(needs - needs[:, None]), "proved": np.ones((LONGEST + 1, LONGEST + 1), np.bool_)}


def _needs(game: Race, track: Track, seat: int) -> tuple[int, int]:
    needs = game.track - track.pawns[seat], game.track - track.pawns[1 - seat]
    if not playable(track.hands, KEPT) or not 0 < min(needs) <= max(needs) <= LONGEST:
        raise ValueError("no clash can be played on this track")
    return needs


@lru_cache(4096)
def _payoff(ace: bool, sides: tuple[Side, Side], moved: bool, effort: Effort) -> tuple[Floats, bool]:
    with _loading:
        starts = _starts(ace)
    (need, cards), (their_need, replies) = sides
    in_reach = not ace or len(cards) <= 8 or min(need, their_need) < CARDS  # or else a deep search would run out
    if effort == THOROUGH and need + their_need <= NEAR:
        effort = COMPLETE
    searches = [search for search in effort if in_reach or not search[0]]
    for depth, wide, budget in (*searches, (0, False, sys.maxsize)):
        search = new_search(ace, **starts, wide=wide, budget=budget)
        found = payoff_table(search, new_memo(MEMO_BITS), np.array([cards, replies]), need, their_need, moved, depth)
        if search["budget"] >= 0:
            break
    return found


def analyse(game: Race, track: Track, seat: int = 0, effort: Effort = THOROUGH) -> Analysis:
    """The value, both best mixes and the payoff table of the coming clash."""
    need, their_need = _needs(game, track, seat)
    mine, theirs = (need, track.hands[seat]), (their_need, track.hands[1 - seat])
    payoff, exact = _payoff(game.ace_beats_king, (min(mine, theirs), max(mine, theirs)), track.moved, effort)
    return analysis(mine[1], theirs[1], payoff if mine <= theirs else 0 - payoff.T, exact)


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
    return assured(mine, theirs, *_needs(game, track, seat), strides_of(False))
