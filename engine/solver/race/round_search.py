"""Equilibrium search to the end of a round of the race.

A hand is a bit mask by rank, and a pawn is the number of places that it still needs. A position starts with the two top
cards and takes in a further card only when that would do better against the other side's mix (a double oracle).
"""

from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ...cards import ACE, KING, SUIT
from ...games.race import KEPT, stride
from ..compiling import Array, bare_kernel, kernel, part, signed
from ..matrix import GAP, Floats, solve_into

LONGEST = 100  # the longest track
CARDS = len(SUIT.cards)
ROUND = CARDS - KEPT  # clashes, and so the depth at which nothing is left out
FULL_HAND = sum(1 << card for card in SUIT.cards)
FAR = 2 * CARDS  # places from the finish
HEAD_START = 2  # how many times its even share of the budget a row is given, while that lasts

_TOPS = np.array([hand.bit_length() - 1 for hand in range(FULL_HAND + 1)], np.int8)
_SIZES = np.array([hand.bit_count() for hand in range(FULL_HAND + 1)], np.int8)


# What one search reads, and its own scratch space. A record goes down the recursion as a single pointer.
RoundSearch = Any
_SEARCH = np.dtype(
    [
        ("strides", "i8", (CARDS + 1, CARDS + 1)),
        ("starts", "f8", (LONGEST + 1, LONGEST + 1)),  # the value at the start of a round, by the two pawns
        ("proved", "u1", (LONGEST + 1, LONGEST + 1)),  # which of those are exact
        ("wide", "?"),  # whether the second-highest card is always among the likely ones
        ("budget", "i8"),  # positions that may still be opened; below 0 the answers are void
        ("cards", "i8", (CARDS + 1, 2, CARDS)),  # the rest by the number of cards in a hand
        ("payoffs", "f8", (CARDS + 1, CARDS, CARDS)),
        ("mixes", "f8", (CARDS + 1, 2, CARDS)),
        ("tableaus", "f8", (CARDS + 1, CARDS + 2, CARDS + 1)),
        ("labels", "i8", (CARDS + 1, 2, CARDS)),
    ],
    align=True,
)
_MEMO = np.dtype([("key", "i8"), ("value", "f8")], align=True)  # a key is 2 × position + whether its value is exact


@cache
def strides_of(ace_beats_king: bool) -> NDArray[np.int64]:
    """By the two cards. Card 0 against card 0 stands for no clash at all."""
    return np.array([[stride(one, other, ace_beats_king) for other in range(CARDS + 1)] for one in range(CARDS + 1)])


def new_search(ace_beats_king: bool, starts: Floats, proved: Array, wide: bool, budget: int) -> RoundSearch:
    search = np.zeros(1, _SEARCH)[0]
    search["strides"], search["starts"], search["proved"] = strides_of(ace_beats_king), starts, proved
    search["wide"], search["budget"] = wide, budget
    return search


def new_memo(bits: int) -> Array:
    return np.zeros(1 << bits, _MEMO)


@part
def _top(hand: int) -> int:
    return signed(_TOPS[hand])


@part
def _size(hand: int) -> int:
    return signed(_SIZES[hand])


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


@part
def _within_reach(hand: int, other: int) -> int:
    """The cards that can still become likely. The round ends before the lowest two do, but for an ace under a king."""
    above_lowest = hand & hand - 1
    return above_lowest & above_lowest - 1 | (hand & 1 << ACE if other >> KING else 0)


@bare_kernel
def value_after(
    search: RoundSearch,
    memo: Array,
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
            return search.starts[need, their_need], bool(search.proved[need, their_need])
        return float(np.sign(their_need - need)), True
    if mine == theirs and need == their_need:
        return 0.0, True

    depth = min(depth, size - KEPT)
    hands = mine << 14 | theirs if depth else _within_reach(mine, theirs) << 14 | _within_reach(theirs, mine)
    key = (((hands << 7 | need) << 7 | their_need) << 1 | moved) << 4 | depth
    known = memo[key * 0x1E3779B97F4A7C15 >> 40 & len(memo) - 1]
    if known.key >> 1 == key:
        return known.value, bool(known.key & 1)
    if search.budget < 0:
        return 0.0, False
    search.budget -= 1

    floor, ceiling = -1, 1
    if search.strides[ACE, KING] < 0:
        floor = assured(mine, theirs, need, their_need, search.strides[:])
        ceiling = -assured(theirs, mine, their_need, need, search.strides[:])
    value, exact = float(floor), True
    cards, payoff, mixes = search.cards[size], search.payoffs[size], search.mixes[size]
    cards[0, 0], cards[1, 0], deeper = _top(mine), _top(theirs), max(depth - 1, 0)
    choices = (mine, theirs) if depth else (_likely(search, mine, theirs), _likely(search, theirs, mine))
    height = width = signed(1)
    new_row = new_column = 0  # where the part of the table that is still to be filled begins
    growing = floor < ceiling
    while growing:
        for i in range(new_row, height):
            for j in range(new_column, width):
                payoff[i, j] = value_after(
                    search, memo, mine, theirs, need, their_need, moved, cards[0, i], cards[1, j], deeper
                )[0]
        if height == width == 1:
            value, mixes[0, 0], mixes[1, 0] = payoff[0, 0], 1.0, 1.0
        else:
            value = solve_into(payoff, height, width, search.tableaus[size], search.labels[size], mixes)[0]
        growing, exact = False, depth > 0
        for side in range(2):
            count = width if side else height
            untried = choices[side] if (value > floor + GAP if side else value < ceiling - GAP) else 0
            while untried and not growing:
                trial, mean = _top(untried), 0.0
                untried ^= 1 << trial
                taken = _holds(cards[side], count, trial)
                if taken and not exact:
                    continue
                for k in range(height if side else width):
                    if mixes[1 - side, k]:
                        one, other = (cards[0, k], trial) if side else (trial, cards[1, k])
                        after, sure = value_after(
                            search, memo, mine, theirs, need, their_need, moved, one, other, deeper
                        )
                        mean, exact = mean + mixes[1 - side, k] * after, exact and sure
                if (value - mean if side else mean - value) > 2 * GAP and not taken:
                    growing, cards[side, count] = search.budget >= 0, trial
                    if side:
                        new_row, new_column, width = 0, width, width + 1
                    else:
                        new_row, new_column, height = height, 0, height + 1
    if search.budget >= 0:
        known.key, known.value = key << 1 | exact, value
    return value, exact


@part
def _holds(cards: NDArray[np.int64], count: int, card: int) -> bool:
    while count and cards[count - 1] != card:
        count -= 1
    return count > 0


@kernel
def payoff_table(
    search: RoundSearch, memo: Array, cards: NDArray[np.int64], need: int, their_need: int, moved: bool, depth: int
) -> tuple[Floats, bool]:
    """The value after each of cards[0] against each of cards[1], and whether all are exact.

    Far from the finish, the rows of depth 0 cost about the same. There the budget is given out row by row, so that a
    search which would run out does so early.
    """
    mine, theirs, size = signed(0), signed(0), cards.shape[1]
    for i in range(size):
        mine, theirs = mine | 1 << cards[0, i], theirs | 1 << cards[1, i]
    payoff, exact = np.empty((size, size)), True
    reserve, search.budget = search.budget, 0
    ration = reserve // size * HEAD_START if depth == 0 and min(need, their_need) > FAR else reserve
    for i in range(size):
        search.budget, reserve = search.budget + min(ration, reserve), max(reserve - ration, 0)
        for j in range(size):
            payoff[i, j], sure = value_after(
                search, memo, mine, theirs, need, their_need, moved, cards[0, i], cards[1, j], depth
            )
            exact = exact and sure
        if search.budget < 0:
            break
    return payoff, exact
