"""Positions at which a browser test sits down."""

from itertools import count

from tests.support.games import random_match


def first_position(game, holds):
    """The first of some random matches' positions for which this holds."""
    for seed in count(1):
        match = random_match(game, seed)
        if found := next(filter(holds, map(match.rewind, range(len(match.steps)))), None):
            return found
    return None


def asking(game, kind):
    """The first seat is to choose a move of this kind."""
    return first_position(game, lambda match: any(isinstance(move, kind) for move in match.choices[0]))
