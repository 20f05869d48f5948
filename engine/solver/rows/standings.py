"""What the scores of a deal mean for the whole game."""

import numpy as np

from engine.games.rows import LIMIT, RowGame
from engine.games.table import Table
from engine.solver.rows.compiled import Array

# How far one deal moves a seat against the others: the scale of a softmax over the totals.
SWING = {"rows": 6.5, "circle": 8.0}
MATCHSTICK_SWING = 2.0  # times as much
PACE = 13.0  # points a deal by which the highest total nears the limit


def win_chance(game: RowGame, totals: Array, deals: int, seat: int) -> Array:
    """From `totals[seat, ...]` after so many deals. Exact if the game is over; else later deals count as even."""
    left: Array
    if game.deals:
        left = np.array(game.deals - deals, np.float32)
    else:
        room = LIMIT - totals.max(axis=0)
        left = np.where(room > 0, np.maximum(1, room / PACE + 0.4), 0)
    swing = SWING[game.name] * (MATCHSTICK_SWING if game.matchsticks else 1)
    signed = totals if game.high_wins else -totals
    odds = np.exp((signed - signed.max(axis=0)) / np.maximum(swing * np.sqrt(left), 1e-6))
    chance: Array = odds[seat] / odds.sum(axis=0)
    return chance


def chance_after(game: RowGame, table: Table, seat: int, scores: Array) -> Array:
    """From `scores[seat, move, world]` in the deal being played."""
    return win_chance(game, scores + np.array(table.banked, np.float32)[:, None, None], table.deal_number, seat)
