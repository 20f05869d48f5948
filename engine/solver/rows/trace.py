"""Play-outs that keep a record of every card placed, so that what differs between two moves can be named."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from msgspec import Struct

from ...game import Move
from ...games.table import deal_score
from ..compiling import Array
from .playout import play_out
from .position import SEATS, orders, rules_of
from .search import Search

THINNING = 4  # one guess in so many is kept, since neighbouring guesses resemble each other


class Trace(Struct, frozen=True):
    """One move's play-outs. The first five are by [world, placing], in the order in which the cards were placed."""

    cards: Array
    seats: Array
    rows: Array
    took: Array  # `playout.SIXTH` or `CHOSEN` if the card collected its row, else 0
    gains: Array  # how much better off the searching seat was for its own card; 0 for the others' cards
    card_points: Array  # [world]: the seat's pile at the end, without any matches
    score: Array  # [world]: the seat's score at the end

    def of_card(self, facts: Array, card: int) -> Array:
        """[world]: one of the first five, for a card that the searching seat holds."""
        found: Array = facts[self.cards == card]
        return found


def _running_score(positions: Array, seat: int) -> Array:
    pile: list[Any] = [positions[name][:, seat].astype(int) for name in ("pile", "pile_heads", "pile_sticks")]
    return np.asarray(deal_score(pile[0], pile[1], pile[2], False, False))


def _follow(search: Search, move: Move, worlds: Array) -> Trace:
    """Play on one showing of cards at a time, and read off what each of them did."""
    rules, seat, start = rules_of(search.game), search.view.seat, search.start[0]
    shown = 1 if rules.in_turn else rules.seats
    stages = [(1, shown)] * (int(start["held"].sum()) // shown)  # how many showings, and the cards that they place
    if not isinstance(move, int):
        stages.insert(0, (0, int(start["queue"])))
    scores = np.empty((rules.seats, 1, len(worlds)), np.float32)
    order, go_on = orders(search.view, [move]), orders(search.view, [None])
    placings, each_world = [], np.arange(len(worlds))[:, None]
    for showings, count in stages:
        before, worlds = worlds, np.empty_like(worlds)
        play_out(before, rules, search.players, order, showings, worlds, scores)
        cards, seats = np.divmod(worlds["waiting"][:, :count], SEATS)
        gain = rules.sign * (_running_score(worlds, seat) - _running_score(before, seat))
        rows, took = worlds["landed"][each_world, seats], worlds["took"][each_world, seats]
        placings.append((cards, seats, rows, took, (seats == seat) * gain[:, None]))
        order = go_on
    cards, seats, rows, took, gains = map(np.hstack, zip(*placings, strict=True))
    return Trace(cards, seats, rows, took, gains, worlds["pile"][:, seat].astype(float), scores[seat, 0])


def traces(search: Search, moves: Sequence[Move], count: int) -> list[Trace]:
    """Each move in the same so many worlds."""
    worlds = search.worlds(THINNING * count)[::THINNING].copy()
    return [_follow(search, move, worlds) for move in moves]
