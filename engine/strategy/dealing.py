"""A puzzle dealt again and again, and the figure that its results come to in the long run.

The other seats get unseen cards and play any of them at random. After the puzzle's move, you play what looks best.
"""

from fractions import Fraction
from functools import cache
from math import comb

from msgspec import Struct

from .. import workers
from ..bots.arena import mean_and_error
from ..bots.simple import RANDOM, greedy_move
from ..game import Move
from ..games.table import Seating
from ..lessons.scene import YOU
from ..match import Match, stream
from .puzzles import HELD, Puzzle, gap_below, unseen

DEALS = 2000  # behind an estimated figure


def deal(puzzle: Puzzle, move: Move, seed: int, number: int) -> Match:
    """One deal of the other hands, played to its end; for a question of risk, to the end of the turn."""
    game, view, rng = puzzle.game, puzzle.view, stream("puzzle", seed, number)
    cards = rng.sample(unseen(puzzle), HELD * (game.seats - 1))
    others = (tuple(sorted(cards[first : first + HELD])) for first in range(0, len(cards), HELD))
    match = Match(game, Seating(view.board, (view.hand, *others)))

    def choose(seat: int) -> Move:
        if seat == YOU:
            return greedy_move(game, match.view(YOU)) if match.steps else move
        return rng.choice(list(RANDOM.odds(game, match.view(seat), None, rng)))

    while any(choices := match.choices):
        match = match.play([choose(seat) if due else None for seat, due in enumerate(choices)])
        if puzzle.by_risk and not match.board.waiting:
            break
    return match


def result(puzzle: Puzzle, match: Match) -> float:
    """Your score; for a question of risk, 1 if you collected a row and 0 if not."""
    return float(bool(match.board.piles[YOU].cards)) if puzzle.by_risk else match.outcome.scores[YOU]


def results(puzzle: Puzzle, move: Move, seed: int, numbers: range) -> tuple[float, ...]:
    return tuple(result(puzzle, deal(puzzle, move, seed, number)) for number in numbers)


def risk(puzzle: Puzzle, card: int) -> Fraction:
    """The card is the sixth if just as many of the others' cards fall into its gap as its row has room for."""
    gap, cards, others = gap_below(puzzle, card), len(unseen(puzzle)), puzzle.game.seats - 1
    fitting = len(gap.fitting)
    return Fraction(comb(fitting, gap.room) * comb(cards - fitting, others - gap.room), comb(cards, others))


class LongRun(Struct, frozen=True):
    """The average result of each move."""

    figures: dict[Move, float]
    errors: dict[Move, float]  # their standard errors; none if they are exact
    best: Move


@cache
def long_run(puzzle: Puzzle) -> LongRun:
    moves = puzzle.view.choices
    figures: dict[Move, float] = {}
    errors: dict[Move, float] = {}
    for move in moves:
        workers.report(len(figures) / len(moves))
        if puzzle.by_risk and isinstance(move, int):
            figures[move] = float(risk(puzzle, move))
        else:
            figures[move], error = mean_and_error(results(puzzle, move, 0, range(DEALS)))
            errors[move] = error or 0
    pick = max if puzzle.game.high_wins else min
    return LongRun(figures, errors, pick(moves, key=figures.__getitem__))
