"""The table of every position that a football match can reach: solved once, then read from the cache."""

from concurrent.futures import ThreadPoolExecutor
from functools import cache
from threading import Lock

import numpy as np
from msgspec import Struct

from ... import folders
from ...game import Progress
from ...games import football
from ...games.clash import FULL_HANDS
from ...games.football import HALVES
from .. import matrix
from ..compiling import fingerprint
from ..matrix import Floats
from ..saved_arrays import Arrays, load_or_solve
from . import patterns, situations, sweep
from .patterns import CARDS, Layer, card_links, layers_below, node_of
from .situations import BONUSES, LaneMap, Situation, every_situation, lane_maps_below, sequels

UNIT = 32767  # values against a random opponent are kept as 16-bit fractions of this
KICK_OFF = node_of(*FULL_HANDS, 0)


class Half(Struct, frozen=True):
    """The solved positions of one half. `arrays` holds nodes, perfect values and hunting values for each hand size."""

    number: int
    lane_maps: list[LaneMap]
    arrays: Arrays

    def read(self, cards: int, links: patterns.Ints, lanes: patterns.Ints) -> tuple[Floats, Floats]:
        """Values under perfect play, and with the best reply to a random opponent."""
        perfect, hunting = (self.arrays[f"{name} {self.number} {cards}"] for name in ("perfect", "hunting"))
        sign = 1.0 - 2 * (links & 1)
        return sign * perfect[links >> 1, np.where(links & 1, -1 - lanes, lanes)], hunting[links, lanes] / UNIT

    def payoffs(self, node: int, situation: Situation, results: patterns.Ints) -> tuple[Floats, Floats] | None:
        """Both values after each pair of cards, given the result of each; None if they are not solved here."""
        cards = len(results) - 1
        lane_map, links = self.lane_maps[cards], card_links(node, cards + 1, self.arrays[f"nodes {cards}"])
        if links.min() < 0 or not all(map(lane_map.covers, sequels(situation))):
            return None
        return self.read(cards, links, np.array([lane_map.lane(sequel) for sequel in sequels(situation)])[results])

    def at_kick_off(self, lead: int) -> tuple[float, float]:
        link = 2 * np.searchsorted(self.arrays[f"nodes {CARDS}"], [KICK_OFF]).astype(np.int32)
        perfect, hunting = self.read(CARDS, link, np.array([self.lane_maps[CARDS].lane((lead, 0, 0))]))
        return float(perfect[0]), float(hunting[0])


def _ignore(work: float) -> None:
    pass


def solve_half(
    layers: list[Layer], lane_maps: list[LaneMap], following: Half | None, report: Progress = _ignore
) -> Half:
    """`report` is told the work that each layer took, in links times lanes."""

    def whistle(lead: int) -> tuple[float, float]:
        return following.at_kick_off(lead) if following else (np.sign(lead), np.sign(lead))

    number = lane_maps[0].half
    arrays: Arrays = {}
    perfect = sweep.sweep(sweep.perfect_layer, np.float64, layers, lane_maps, lambda lead: whistle(lead)[0])
    hunting = sweep.sweep(sweep.hunting_layer, np.float32, layers, lane_maps, lambda lead: whistle(lead)[1])
    with ThreadPoolExecutor(1) as aside:  # each sweep fills the pauses of the other
        hunted = aside.submit(lambda: [np.rint(values * UNIT).astype(np.int16) for values in hunting])
        for cards, (layer, values) in enumerate(zip(layers, perfect, strict=True)):
            arrays[f"nodes {cards}"] = layer.nodes
            arrays[f"perfect {number} {cards}"] = values[::2].astype(np.float32)
            report(len(layer.links) * lane_maps[cards].width)
    arrays |= {f"hunting {number} {cards}": values for cards, values in enumerate(hunted.result())}
    return Half(number, lane_maps, arrays)


@cache
def match_lane_maps(half: int) -> list[LaneMap]:
    return lane_maps_below(half, CARDS, every_situation(half) if half > 1 else [(0, 0, 0)])


def match_layers() -> list[Layer]:
    return layers_below(*(node_of(*FULL_HANDS, bonus) for bonus in BONUSES))


def solve_match(progress: Progress = _ignore) -> Arrays:
    with ThreadPoolExecutor(1) as aside:  # the layers are laid out while a tiny game has the kernels compiled
        tiny = layers_below(node_of((1,), (1,), 0))
        laid_out = aside.submit(match_layers)
        solve_half(tiny, lane_maps_below(HALVES, 1, [(0, 0, 0)]), None)
    layers, halves = laid_out.result(), range(HALVES, 0, -1)
    total = sum(
        len(layers[lane_map.cards].links) * lane_map.width for half in halves for lane_map in match_lane_maps(half)
    )
    arrays: Arrays = {}
    following, done = None, 0.0

    def report(work: float) -> None:
        nonlocal done
        done += work
        progress(done / total)

    for half in halves:
        following = solve_half(layers, match_lane_maps(half), following, report)
        arrays |= following.arrays
    return arrays


def version() -> str:
    """Changes with the rules and the solver."""
    return fingerprint(football, matrix, patterns, situations, sweep, solve_match)


_halves: dict[int, Half] = {}
_loading = Lock()


def load(progress: Progress = _ignore) -> dict[int, Half]:
    """Each half by its number. The first call in a process reads the cache, or solves the game and fills it."""
    with _loading:
        if not _halves:
            arrays = load_or_solve(folders.cache() / "football", version(), lambda: solve_match(progress))
            # Copied, because numba would compile its kernels again for a read-only array.
            arrays |= {name: array.copy() for name, array in arrays.items() if name.startswith("nodes")}
            _halves.update({half: Half(half, match_lane_maps(half), arrays) for half in range(1, HALVES + 1)})
    return _halves
