"""What the scores of a deal mean for the whole game."""

import numpy as np

from ...game import View
from ...games.rows import LIMIT, RowGame
from ...games.table import Table
from ..compiling import Array

# How far one deal moves a seat against the others: the scale of a softmax over the totals.
SWING = {"rows": 6.5, "circle": 8.0, "matchsticks": 16.0}
STAKE = {"rows": 3.0, "circle": 40.0, "matchsticks": 150.0}  # what a win is worth in points, in a first deal
PACE = 13.0  # points a deal by which the highest total nears the limit


def _kind(game: RowGame) -> str:
    return "matchsticks" if game.matchsticks else "circle" if game.high_wins else "rows"


def win_chance(game: RowGame, totals: Array, deals: int, seat: int) -> Array:
    """From `totals[seat, ...]` after so many deals. Exact if the game is over; else later deals count as even."""
    left: Array
    if game.deals:
        left = np.array(game.deals - deals, np.float32)
    else:
        room = LIMIT - totals.max(axis=0)
        left = np.where(room > 0, np.maximum(1, room / PACE + 0.4), 0)
    signed = totals if game.high_wins else -totals
    odds = np.exp((signed - signed.max(axis=0)) / np.maximum(SWING[_kind(game)] * np.sqrt(left), 1e-6))
    chance: Array = odds[seat] / odds.sum(axis=0)
    return chance


def chance_after(game: RowGame, table: Table, seat: int, scores: Array) -> Array:
    """From `scores[seat, move, world]` in the deal being played."""
    return win_chance(game, scores + np.array(table.banked, np.float32)[:, None, None], table.deal_number, seat)


def merit(game: RowGame, view: View[Table], scores: Array, chance: Array) -> Array:
    """Own points, less the others' at a small table, plus the chance to win, which takes over as the game goes on."""
    own, rivals = scores[view.seat], game.players - 1
    lead = own - (scores.sum(axis=0) - own) / rivals**3
    total: Array = (lead if game.high_wins else -lead) + STAKE[_kind(game)] * view.board.deal_number**2 * chance
    return total
