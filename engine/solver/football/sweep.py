"""Solves one half of football, from empty hands up."""

from collections.abc import Callable, Iterator

import numpy as np
from numpy.typing import NDArray

from ..compiling import kernel
from ..matrix import Floats, solve_into, workspace
from .patterns import CARDS, Ints, Layer, bonus_of, find_runs, result_of
from .situations import UNSOLVED, LaneMap

Singles = NDArray[np.float32]


@kernel
def perfect_layer(nodes: Ints, links: Ints, routes: Ints, below: Floats, values: Floats) -> None:
    """Each node's values under perfect play, in row 2 × its place, and its mirror image's in the next."""
    runs, payoff = np.empty((2, 2, CARDS), np.int32), np.empty((CARDS, CARDS))
    results = np.empty(CARDS**2, np.uint32)
    tableau, labels, mixes = workspace(CARDS)
    first = 0
    for place, node in enumerate(nodes):
        height, width = find_runs(node, runs)
        for row in range(height):
            for column in range(width):
                results[row * width + column] = result_of(runs, row, column)
        bonus = bonus_of(node)
        for lane in range(values.shape[1]):
            if routes[bonus, lane, 0] == UNSOLVED:
                continue
            for row in range(height):
                for column in range(width):
                    cell = np.uint32(row * width + column)
                    link, sequel = links[np.uint32(first + cell)], routes[bonus, lane, results[cell]]
                    payoff[row, column] = below[np.uint32(link), np.uint32(sequel)]
            value = solve_into(payoff, height, width, tableau, labels, mixes)[0]
            values[2 * place, lane], values[2 * place + 1, -1 - lane] = value, -value
        first += height * width


@kernel
def hunting_layer(nodes: Ints, links: Ints, routes: Ints, below: Singles, values: Singles) -> None:
    """Likewise for the best reply to an opponent who plays any card at all."""
    runs, sums = np.empty((2, 2, CARDS), np.int32), np.empty((3, below.shape[1]), np.float32)
    first = 0
    for place, node in enumerate(nodes):
        shape, bonus = find_runs(node, runs), bonus_of(node)
        cards = runs[0, 1, : shape[0]].sum()
        for side in range(2):
            for own in range(shape[side]):
                sums[:] = 0
                for other in range(shape[1 - side]):
                    row, column = (other, own) if side else (own, other)
                    result = 2 - result_of(runs, row, column) if side else result_of(runs, row, column)
                    link, chance = links[first + row * shape[1] + column] ^ side, runs[1 - side, 1, other] / cards
                    for lane in range(below.shape[1]):
                        sums[result, lane] += np.float32(chance) * below[link, lane]
                for lane in range(values.shape[1]):
                    lost, tied, won = routes[bonus, lane, 0], routes[bonus, lane, 1], routes[bonus, lane, 2]
                    if lost != UNSOLVED:
                        mean = sums[0, lost] + sums[1, tied] + sums[2, won]
                        values[2 * place + side, lane] = max(values[2 * place + side, lane], mean) if own else mean
        first += shape[0] * shape[1]


def sweep(
    kernel: Callable[..., None],
    kind: type[np.floating],
    layers: list[Layer],
    lane_maps: list[LaneMap],
    whistle: Callable[[int], float],
) -> Iterator[NDArray[np.floating]]:
    """The values of each layer in turn. `whistle` gives the value of a lead when the half ends."""
    below = np.empty((0, 0), kind)
    for cards, (layer, lane_map) in enumerate(zip(layers, lane_maps, strict=True)):
        values = np.zeros((2 * len(layer.nodes), lane_map.width), kind)
        values[:, 0], values[:, -1] = -1, 1
        if cards:
            kernel(layer.nodes, layer.links, lane_map.routes(lane_maps[cards - 1]), below, values)
        else:
            values[:, 1:-1] = [whistle(lead) for lead, _ in lane_map.lanes]
        yield values
        below = values
