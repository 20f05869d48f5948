"""A table as a fixed-size record, which compiled code can copy and play on."""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import Any, NamedTuple

import numpy as np

from ...game import Lay, Move, Take, View
from ...games.rows import RowGame
from ...games.table import Row, Table
from ..compiling import Array

Position = Any  # one record of `layout`
MOST_SEATS, MOST_HELD = 10, 22
CARDS = 105  # the length of an array indexed by card
NONE = -1
BLIND = 0  # the style of a seat that plays its cards in the order in which they lie
SEATS = 16  # a waiting card is written card * SEATS + seat, so that sorting keeps the two together


class Rules(NamedTuple):
    points: Array  # by card
    sign: int  # 1 where points are good, -1 where they are penalties
    deck: int
    seats: int
    wrap: bool
    in_turn: bool
    matchsticks: bool


@lru_cache(maxsize=64)
def rules_of(game: RowGame) -> Rules:
    points = np.array([0, *map(game.points, game.deck.cards)], np.int32)
    sign = 1 if game.high_wins else -1
    return Rules(points, sign, len(game.deck.cards), game.players, game.wrap, game.in_turn, game.matchsticks)


@cache
def layout(rows: int) -> np.dtype[Any]:
    """The number of rows is part of the type, so loops over them are unrolled."""
    by_row = [("ends", "i4"), ("points", "i4"), ("heads", "u1"), ("sticks", "u1")]
    by_seat = [("held", "u1"), ("style", "u1"), ("pile", "i2"), ("pile_heads", "u1"), ("pile_sticks", "u1")]
    by_seat += [("own_head", "u1"), ("own_stick", "u1"), ("waiting", "u2"), ("landed", "u1"), ("took", "u1")]
    fields = [
        ("worth", "f4", rows + 1),  # of collecting each row; the extra entry, at TOO_LOW, is the best of them
        ("floors", "i4", rows + 1),  # the ends, and 0 at TOO_LOW
        ("lengths", "i4", rows + 1),  # 0 at TOO_LOW
        *((name, kind, rows) for name, kind in by_row),
        *((name, kind, MOST_SEATS) for name, kind in by_seat),
        ("hands", "u1", (MOST_SEATS, MOST_HELD)),
        ("shown", "u2", MOST_SEATS),  # this turn's cards, before they are sorted into `waiting`
        ("luck", "u4"),  # fixes the whims of the other seats
        ("queue", "u1"),  # how many cards are waiting
        ("turn", "u1"),  # who shows a card next, when playing in turn
        ("seat", "u1"),  # whose view this is
        ("laying", "i1"),  # who is about to lay a match, or NONE
    ]
    return np.dtype(fields, align=True)


def bare_tables(game: RowGame, tables: Sequence[tuple[Row, ...]]) -> Array:
    """Positions with these rows and nothing else."""
    positions = np.zeros(len(tables), layout(game.row_count))
    facts = np.array([_facts(game, rows) for rows in tables]).reshape(len(tables), game.row_count, 5)
    for index, name in enumerate(("ends", "lengths", "points", "heads", "sticks")):
        positions[name][:, : game.row_count] = facts[:, :, index]
    positions["laying"] = NONE
    return positions


@lru_cache(maxsize=256)
def _facts(game: RowGame, rows: tuple[Row, ...]) -> Array:
    return np.array([(row.cards[-1], len(row.cards), game.total(row.cards), row.heads, row.sticks) for row in rows])


def position_of(game: RowGame, view: View[Table]) -> Array:
    """What a seat sees, as an array of one position. The other hands have their sizes, but no cards yet."""
    table, seats = view.board, game.players
    positions = bare_tables(game, [table.rows])
    position = positions[0]
    piles = [(pile.points, pile.heads, pile.sticks, pile.own_head, pile.own_stick) for pile in table.piles]
    for name, values in zip(
        ("pile", "pile_heads", "pile_sticks", "own_head", "own_stick"), np.array(piles).T, strict=True
    ):
        position[name][:seats] = values
    shown = np.array(table.cards_played)
    position["held"][:seats] = len(view.hand) + shown[view.seat] - shown
    position["hands"][view.seat, : len(view.hand)] = sorted(view.hand)
    position["waiting"][: len(table.waiting)] = [play.card * SEATS + play.seat for play in table.waiting]
    position["queue"], position["seat"] = len(table.waiting), view.seat
    if table.turn is not None:
        position["turn"] = (table.turn + (table.phase != "card")) % seats
        position["laying"] = table.turn if table.phase == "match" else NONE
    return positions


def unseen_cards(game: RowGame, view: View[Table]) -> Array:
    return np.array(game.unseen(view), np.uint8)


FREE, CARD, TAKE, LAY = range(4)


def orders(view: View[Table], moves: Sequence[Move | None]) -> Array:
    """Moves for compiled code: a kind and two numbers each. None leaves the move to the play-out."""

    def order(move: Move | None) -> tuple[int, int, int]:
        match move:
            case int():
                return CARD, sorted(view.hand).index(move), NONE
            case Take(row):
                return TAKE, row, NONE
            case Lay(head, stick):
                return LAY, NONE if head is None else head, NONE if stick is None else stick
        return FREE, NONE, NONE

    return np.array([order(move) for move in moves])
