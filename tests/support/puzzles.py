"""Measures a puzzle's answer again, with none of the code that made it."""

from itertools import product
from random import Random

import numpy as np

from engine import variants
from engine.solver.rows.search import WORK, Search

SEARCHES = 24


def _split(exercise):
    right = [exercise.move(word) for word in exercise.right]
    return right, [move for move in exercise.view.choices if move not in right]


def narrowest_gap(exercise, seed):
    """In a row game: the least by which a right move beats a wrong one, in standard errors between fresh searches."""
    game, view, (right, wrong) = exercise.game, exercise.view, _split(exercise)
    searches = (Search(game, view, {}, Random(f"again {seed} {nth}")) for nth in range(SEARCHES))
    trials = np.array([search.trial(view.choices, WORK / 12).points.mean(axis=1, dtype=float) for search in searches])
    means = dict(zip(view.choices, trials.T, strict=True))
    leads = [means[good] - means[bad] for good, bad in product(right, wrong)]
    return min(lead.mean() / max(lead.std(ddof=1) / SEARCHES**0.5, 1e-9) for lead in leads)


def exact_gap(exercise):
    """In a clash game: the least chance by which a right card beats a wrong one, against some perfect opponent."""
    view, (right, wrong) = exercise.view, _split(exercise)
    found = variants.coach(exercise.game).analyse(exercise.game, view.board, view.seat)
    assert found.exact
    sure = found.payoff.max(axis=0) <= found.value + 1e-6
    odds = sure / sure.sum() if sure.any() else np.array(list(found.reply_mix.values()))
    earned = dict(zip(found.cards, found.payoff @ odds, strict=True))
    assert max(earned.values()) <= found.value + 1e-5  # so that opponent is perfect
    return (min(earned[card] for card in right) - max(earned[card] for card in wrong)) / 2


def is_clear(exercise, seed=0):
    return exact_gap(exercise) > 0.02 if exercise.game.open_hands else narrowest_gap(exercise, seed) >= 3
