"""Solves one half of football, from empty hands up."""

import os
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import numpy as np
from numpy.typing import NDArray

from ..compiling import Array, bare_kernel, signed
from ..matrix import Floats, solve_into, workspace
from .patterns import CARDS, Ints, Layer, bonus_of, find_runs, result_of, runs_space
from .situations import UNSOLVED, LaneMap

Singles = NDArray[np.float32]
Share = tuple[int, int]  # which thread this is, and of how many

STRETCH = 16  # nodes that a thread takes in a row
FEW = 500  # nodes that are not worth starting threads for
MOST_THREADS = 8


@bare_kernel
def _perfect(
    nodes: Ints, links: Ints, routes: Ints, below: Floats, values: Floats, share: Share, scratch: tuple[Array, ...]
) -> None:
    runs, results, payoff, tableau, labels, mixes = scratch
    end = 0
    for place in range(len(nodes)):
        node = signed(nodes[place])
        height, width = find_runs(node, runs)
        first, end = end, end + height * width
        if place // STRETCH % share[1] != share[0]:
            continue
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


def perfect_layer(nodes: Ints, links: Ints, routes: Ints, below: Floats, values: Floats, share: Share) -> None:
    """Each node's values under perfect play, in row 2 × its place, and its mirror image's in the next."""
    scratch = runs_space(), np.empty(CARDS**2, np.uint32), np.empty((CARDS, CARDS)), *workspace(CARDS)
    _perfect(nodes, links, routes, below, values, share, scratch)


@bare_kernel
def _hunting(
    nodes: Ints, links: Ints, routes: Ints, below: Singles, values: Singles, share: Share, scratch: tuple[Array, ...]
) -> None:
    runs, sums = scratch
    end = 0
    for place in range(len(nodes)):
        node = signed(nodes[place])
        shape, bonus = find_runs(node, runs), bonus_of(node)
        first, end = end, end + shape[0] * shape[1]
        if place // STRETCH % share[1] != share[0]:
            continue
        cards = 0
        for row in range(shape[0]):
            cards += runs[0, 1, row]
        for side in range(2):
            for own in range(shape[side]):
                for result in range(len(sums)):
                    for lane in range(below.shape[1]):
                        sums[result, lane] = 0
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


def hunting_layer(nodes: Ints, links: Ints, routes: Ints, below: Singles, values: Singles, share: Share) -> None:
    """Likewise for the best reply to an opponent who plays any card at all."""
    _hunting(nodes, links, routes, below, values, share, (runs_space(), np.empty((3, below.shape[1]), np.float32)))


def _on_every_core(work: Callable[[Share], None], nodes: int) -> None:
    threads = min(os.cpu_count() or 1, MOST_THREADS)
    if nodes < FEW:
        work((0, 1))
        return
    with ThreadPoolExecutor(threads) as pool:
        list(pool.map(work, [(thread, threads) for thread in range(threads)]))


def sweep(
    solve_layer: Callable[..., None],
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
            routes = lane_map.routes(lane_maps[cards - 1])
            _on_every_core(partial(solve_layer, layer.nodes, layer.links, routes, below, values), len(layer.nodes))
        else:
            values[:, 1:-1] = [whistle(lead) for lead, _ in lane_map.lanes]
        yield values
        below = values
