"""The first opponents: no search and no memory."""

from random import Random
from typing import Any

from ..game import AnyGame, Lay, Move, Take, View
from ..games.rows import FULL, TOO_LOW, RowGame, row_for
from ..games.table import Table, deal_score
from .bot import Bot, Memory, Odds, evenly


def gain(game: RowGame, table: Table, seat: int, index: int) -> float:
    """How much better off a seat is for collecting a row."""
    pile, row = table.piles[seat], table.rows[index]
    points = pile.points + game.total(row.cards)
    change = deal_score(points, pile.heads + row.heads, pile.sticks + row.sticks, False, False) - pile.running_score
    return change if game.high_wins else -change


def best_row(game: RowGame, view: View[Table]) -> Take:
    return Take(max(range(len(view.board.rows)), key=lambda row: gain(game, view.board, view.seat, row)))


def greedy_card(game: RowGame, view: View[Table]) -> int:
    """The best points if the card were placed alone; among equals, the smallest gap, and too-low cards last."""
    table, ends = view.board, view.board.ends

    def cost(card: int) -> tuple[float, bool, int]:
        row = row_for(card, ends, game.wrap)
        if row == TOO_LOW:
            return -gain(game, table, view.seat, best_row(game, view).row), True, card
        won = gain(game, table, view.seat, row) if len(table.rows[row].cards) == FULL else 0
        return -won, False, (card - ends[row]) % len(game.deck.cards)

    return min(view.hand, key=cost)


def sensible_lay(game: RowGame, view: View[Table]) -> Lay:
    """Bait a good full row that the hand can collect. At the last card, get rid of any half that would hurt."""
    table, pile = view.board, view.board.piles[view.seat]
    gains = [gain(game, table, view.seat, row) for row in range(len(table.rows))]
    if view.hand:
        reached = {row_for(card, table.ends, game.wrap) for card in view.hand} - {TOO_LOW}
        full = [row for row in sorted(reached) if len(table.rows[row].cards) == FULL and gains[row] > 0]
        if not full:
            return Lay()
        target = max(full, key=gains.__getitem__)
    else:
        target = min(range(len(table.rows)), key=lambda row: len(table.rows[row].cards))
    winning = pile.running_score + (gains[target] if view.hand else 0) >= 0
    return Lay(target if pile.own_head else None, target if pile.own_stick and winning else None)


def greedy_move(game: RowGame, view: View[Table]) -> Move:
    if view.board.phase == "row":
        return best_row(game, view)
    return sensible_lay(game, view) if view.board.phase == "match" else greedy_card(game, view)


def _random(game: AnyGame, view: View[Any], memory: Memory, rng: Random) -> Odds:
    if isinstance(game, RowGame) and view.board.phase == "row":
        return {best_row(game, view): 1.0}
    return evenly(view.choices)


RANDOM = Bot(_random)
HIGHEST = Bot(lambda game, view, memory, rng: {max(view.hand): 1.0})
LOWEST = Bot(lambda game, view, memory, rng: {min(view.hand): 1.0})
GREEDY = Bot(lambda game, view, memory, rng: {greedy_move(game, view): 1.0})
