"""Equilibrium search to the end of a round of the race.

A hand is a bit mask by rank, and a pawn is the number of places that it still needs. A position starts with the two top
cards and takes in a further card only when that would do better against the other side's mix (a double oracle).
"""

from collections.abc import Callable
from typing import Any, NamedTuple, cast

import numpy as np
from numpy.typing import NDArray

from ...cards import ACE, KING, SUIT
from ...games.race import KEPT, stride
from ..compiling import bare_kernel, kernel, part
from ..matrix import GAP, Floats, solve_into, workspace

CARDS = len(SUIT.cards)
ROUND = CARDS - KEPT  # clashes, and so the depth at which nothing is left out
FULL_HAND = sum(1 << card for card in SUIT.cards)

_long = cast(Callable[[Any], int], np.int64)
_TOPS = np.array([hand.bit_length() - 1 for hand in range(FULL_HAND + 1)], np.int8)
_SIZES = np.array([hand.bit_count() for hand in range(FULL_HAND + 1)], np.int8)


class RoundSearch(NamedTuple):
    """What one search reads, and its own scratch space."""

    strides: NDArray[np.int64]
    starts: Floats  # the value at the start of a round, by the places that the two pawns need
    proved: NDArray[np.bool_]  # which of those are exact
    wide: bool  # whether the second-highest card is always among the likely ones
    budget: NDArray[np.int64]  # positions that may still be opened; below 0 the answers are void
    keys: NDArray[np.int64]  # the memo: 2 × position + whether its value is exact
    values: Floats
    cards: NDArray[np.int64]  # these three by the number of cards in a hand
    payoffs: Floats
    mixes: Floats
    tableau: Floats
    labels: NDArray[np.int64]


def strides_of(ace_beats_king: bool) -> NDArray[np.int64]:
    """By the two cards. Card 0 against card 0 stands for no clash at all."""
    return np.array([[stride(one, other, ace_beats_king) for other in range(CARDS + 1)] for one in range(CARDS + 1)])


def new_search(strides: Any, starts: Floats, proved: Any, wide: bool, budget: int, memo_bits: int) -> RoundSearch:
    memo = np.zeros(1 << memo_bits, np.int64), np.empty(1 << memo_bits)
    levels = np.empty((CARDS + 1, 2, CARDS), np.int64), np.empty((CARDS + 1, CARDS, CARDS))
    mixes = np.empty((CARDS + 1, 2, CARDS))
    return RoundSearch(strides, starts, proved, wide, np.array([budget]), *memo, *levels, mixes, *workspace(CARDS)[:2])


@part
def _top(hand: int) -> int:
    return _long(_TOPS[hand])


@part
def _size(hand: int) -> int:
    return _long(_SIZES[hand])


@bare_kernel
def assured(mine: int, theirs: int, need: int, their_need: int, strides: NDArray[np.int64]) -> int:
    """Under the plain rules, the result that always playing the top card is sure of: 1, 0 or -1."""
    lead, left, their_left = their_need - need, mine, theirs
    for clashes in range(1, _size(mine) - KEPT + 1):
        card, reply = _top(left), _top(their_left)
        left, their_left, lead = left ^ 1 << card, their_left ^ 1 << reply, lead + strides[card, reply]
        if lead < 0:  # then the other pawn must not be able to finish, with its best cards against the worst played
            reach, replies = 0, theirs
            for _ in range(clashes):
                reply = _top(replies)
                reach, replies, card = reach + max(strides[reply, card], 0), replies ^ 1 << reply, card + 1
                while card < KING and not mine >> card & 1:
                    card += 1
            if reach >= their_need:
                return -1
    return int(np.sign(lead))


@part
def _likely(search: RoundSearch, hand: int, other: int) -> int:
    """The cards tried beyond the search's depth: the top one, a way to hold it back, and an ace to catch a king."""
    likely, aces_bite = 1 << _top(hand), search.strides[ACE, KING] > 0
    if search.wide or (aces_bite and hand >> KING and other >> ACE & 1):
        likely |= 1 << _top(hand ^ likely)
    if aces_bite and other >> KING:
        likely |= hand & 1 << ACE
    return likely


@bare_kernel
def value_after(
    search: RoundSearch,
    mine: int,
    theirs: int,
    need: int,
    their_need: int,
    moved: bool,
    card: int,
    reply: int,
    depth: int,
) -> tuple[float, bool]:
    """The value after a clash, and whether it is exact. Every card is considered for `depth` more clashes."""
    gain = search.strides[card, reply]
    need, their_need, moved = need - max(gain, 0), their_need + min(gain, 0), moved or gain != 0
    if min(need, their_need) <= 0:
        return float(np.sign(gain)), True
    mine, theirs = mine & ~(1 << card), theirs & ~(1 << reply)
    size = _size(mine)
    if size == KEPT:
        if moved:
            return search.starts[need, their_need], search.proved[need, their_need]
        return float(np.sign(their_need - need)), True
    if mine == theirs and need == their_need:
        return 0.0, True

    depth = min(depth, size - KEPT)
    key = ((((mine << 14 | theirs) << 7 | need) << 7 | their_need) << 1 | moved) << 4 | depth
    slot = key * 0x1E3779B97F4A7C15 >> 40 & len(search.keys) - 1
    if search.keys[slot] >> 1 == key:
        return search.values[slot], bool(search.keys[slot] & 1)
    if search.budget[0] < 0:
        return 0.0, False
    search.budget[0] -= 1

    floor, ceiling = -1, 1
    if search.strides[ACE, KING] < 0:
        floor = assured(mine, theirs, need, their_need, search.strides)
        ceiling = -assured(theirs, mine, their_need, need, search.strides)
    value, exact = float(floor), True
    cards, payoff, mixes = search.cards[size], search.payoffs[size], search.mixes[size]
    cards[0, 0], cards[1, 0], height, width, deeper = _top(mine), _top(theirs), 1, 1, max(depth - 1, 0)
    choices = (mine, theirs) if depth else (_likely(search, mine, theirs), _likely(search, theirs, mine))
    growing, row, column = floor < ceiling, 0, 0
    while growing:
        for i in range(row, height):
            for j in range(column, width):
                payoff[i, j] = value_after(
                    search, mine, theirs, need, their_need, moved, cards[0, i], cards[1, j], deeper
                )[0]
        value = solve_into(payoff, height, width, search.tableau, search.labels, mixes)[0]
        growing, exact = False, depth > 0
        for side in range(2):
            untried = choices[side] if (value > floor + GAP if side else value < ceiling - GAP) else 0
            while untried and not growing:
                trial, mean = _top(untried), 0.0
                untried ^= 1 << trial
                for k in range(height if side else width):
                    if mixes[1 - side, k]:
                        one, other = (cards[0, k], trial) if side else (trial, cards[1, k])
                        after, sure = value_after(search, mine, theirs, need, their_need, moved, one, other, deeper)
                        mean, exact = mean + mixes[1 - side, k] * after, exact and sure
                count = width if side else height
                if (value - mean if side else mean - value) > 2 * GAP and not _holds(cards[side], count, trial):
                    growing, cards[side, count] = search.budget[0] >= 0, trial
                    row, column, height, width = height * (1 - side), width * side, height + 1 - side, width + side
    if search.budget[0] >= 0:
        search.keys[slot], search.values[slot] = key << 1 | exact, value
    return value, exact


@part
def _holds(cards: NDArray[np.int64], count: int, card: int) -> bool:
    while count and cards[count - 1] != card:
        count -= 1
    return count > 0


@kernel
def payoff_table(
    search: RoundSearch, cards: NDArray[np.int64], need: int, their_need: int, moved: bool, depth: int
) -> tuple[Floats, bool]:
    """The value after each of cards[0] against each of cards[1], and whether all are exact."""
    mine, theirs, size = 0, 0, cards.shape[1]
    for i in range(size):
        mine, theirs = mine | 1 << cards[0, i], theirs | 1 << cards[1, i]
    payoff, exact = np.empty((size, size)), True
    for i in range(size):
        for j in range(size):
            payoff[i, j], sure = value_after(
                search, mine, theirs, need, their_need, moved, cards[0, i], cards[1, j], depth
            )
            exact = exact and sure
    return payoff, exact
