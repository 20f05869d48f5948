"""Football's hands as patterns: only the order in which the two interleave matters.

A node is a pattern with its tie bonus, packed into an int: the bonus, then a bit mask of each hand with the ranks that
neither holds squeezed out. Neighbouring cards that only one hand holds are interchangeable, and make one *run*.
"""

import numpy as np
from msgspec import Struct
from numba.extending import register_jitable
from numpy.typing import NDArray

from ...cards import SUIT
from ...game import Hand
from ...games import football
from ..compiling import bare_kernel, part, passage, signed

Ints = NDArray[np.int32]

CARDS = len(SUIT.cards)
MASK = (1 << CARDS) - 1
TOP_BONUS = 2 * football.GOAL - 2  # with this much, any kick scores from anywhere
RESULTS = ((0, 1), (0, 0), (1, 0))  # cards that stand for a clash lost, tied and won

# The bonus after each result, by the bonus before it.
_BONUS = np.array(
    [[min(football.kick(0, bonus, *cards)[1], TOP_BONUS) for cards in RESULTS] for bonus in range(TOP_BONUS + 1)]
)


def node_of(mine: Hand, theirs: Hand, bonus: int) -> int:
    bits = {card: 1 << place for place, card in enumerate(sorted({*mine, *theirs}))}
    return _pack(sum(map(bits.__getitem__, mine)), sum(map(bits.__getitem__, theirs)), min(bonus, TOP_BONUS))


@register_jitable
def _pack(mine: int, theirs: int, bonus: int) -> int:
    return (bonus << CARDS | mine) << CARDS | theirs


@register_jitable
def bonus_of(node: int) -> int:
    return node >> 2 * CARDS


@register_jitable
def link_to(node: int) -> int:
    """A node and its mirror image are stored as one: twice the lesser of them, plus 1 if this is the other."""
    mirror = _pack(node & MASK, node >> CARDS & MASK, bonus_of(node))
    return 2 * mirror + 1 if mirror < node else 2 * node


@register_jitable
def runs_space() -> Ints:
    return np.empty((2, 2, CARDS), np.int32)


@part
def _runs(hand: int, other: int, runs: Ints, side: int) -> int:
    count, alone = 0, hand & ~other
    for place in range(CARDS):
        if place and alone >> place - 1 & 3 == 3:
            runs[side, 1, count - 1] += 1
        elif hand >> place & 1:
            runs[side, 0, count], runs[side, 1, count] = place, 1
            count += 1
    return count


@part
def find_runs(node: int, runs: Ints) -> tuple[int, int]:
    """How many runs each hand has. runs[side, 0] gets their places and runs[side, 1] their lengths."""
    mine, theirs = node >> CARDS & MASK, node & MASK
    return _runs(mine, theirs, runs, signed(0)), _runs(theirs, mine, runs, signed(1))


@part
def result_of(runs: Ints, row: int, column: int) -> int:
    """An index into RESULTS."""
    return 1 + signed(runs[0, 0, row] > runs[1, 0, column]) - signed(runs[0, 0, row] < runs[1, 0, column])


@part
def _squeeze(mine: int, theirs: int, place: int) -> tuple[int, int]:
    if (mine | theirs) >> place & 1:
        return mine, theirs
    below = (1 << place) - 1
    return mine & below | mine >> 1 & ~below, theirs & below | theirs >> 1 & ~below


@part
def _successor(node: int, runs: Ints, row: int, column: int) -> int:
    first, second = runs[0, 0, row], runs[1, 0, column]
    mine, theirs = (node >> CARDS & MASK) ^ 1 << first, (node & MASK) ^ 1 << second
    mine, theirs = _squeeze(mine, theirs, first if first > second else second)
    if first != second:
        mine, theirs = _squeeze(mine, theirs, second if first > second else first)
    return link_to(_pack(mine, theirs, _BONUS[bonus_of(node), result_of(runs, row, column)]))


@bare_kernel
def _fill_successors(nodes: Ints, runs: Ints, links: Ints) -> int:
    count = 0
    for node in nodes:
        height, width = find_runs(signed(node), runs)
        for row in range(height):
            for column in range(width):
                links[count] = _successor(signed(node), runs, row, column)
                count += 1
    return count


def successors(nodes: Ints) -> Ints:
    """The link that follows each clash of runs, node after node and row after row."""
    links = np.empty(len(nodes) * CARDS**2, np.int32)
    return links[: _fill_successors(nodes, runs_space(), links)]


@passage
def _locate(link: int, below: Ints) -> int:
    """By bisection, as `np.searchsorted` is slow to compile."""
    low, high = 0, len(below) - 1
    while low < high:
        middle = (low + high) >> 1
        low, high = (middle + 1, high) if below[middle] < link >> 1 else (low, middle)
    return 2 * low + (link & 1) if below[low] == link >> 1 else -1


@bare_kernel
def _fill_card_links(node: int, below: Ints, runs: Ints, found: Ints) -> None:
    (height, width), top = find_runs(node, runs), 0
    for row in range(height):
        left = 0
        for column in range(width):
            link = _locate(_successor(node, runs, row, column), below)
            for i in range(top, top + runs[0, 1, row]):
                for j in range(left, left + runs[1, 1, column]):
                    found[i, j] = link
            left += runs[1, 1, column]
        top += runs[0, 1, row]


@register_jitable
def card_links(node: int, cards: int, below: Ints) -> Ints:
    """For each pair of cards, 2 × (the place in `below` of what follows) + mirrored, or -1 where it is not there."""
    found = np.empty((cards, cards), np.int32)
    _fill_card_links(node, below, runs_space(), found)
    return found


class Layer(Struct, frozen=True):
    """The nodes of one hand size, sorted, and their successors as 2 × (place in the layer below) + mirrored."""

    nodes: Ints
    links: Ints


def layers_below(*roots: int) -> list[Layer]:
    """Nodes of one hand size and all that can follow them, by the number of cards in a hand."""
    nodes, layers = np.array(sorted({link_to(root) >> 1 for root in roots}), np.int32), []
    for _ in range((roots[0] & MASK).bit_count() + 1):
        links = successors(nodes)
        below, places = np.unique(links >> 1, return_inverse=True)
        layers.append(Layer(nodes, 2 * places.astype(np.int32) + (links & 1)))
        nodes = below
    return layers[::-1]
