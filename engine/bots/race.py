"""The race's master."""

from random import Random

import numpy as np

from engine.bots.bot import Bot, Memory, Odds
from engine.game import View
from engine.games.race import Race, Track
from engine.solver.analysis import lean
from engine.solver.race import analyse, highest_assures

# Among mixes that are about as good, it takes the one that does best against the highest card or any card at all.
LEAN = 0.05


def _master(game: Race, view: View[Track], memory: Memory, rng: Random) -> Odds:
    if highest_assures(game, view.board, view.seat) >= 0:
        return {max(view.hand): 1.0}
    found = analyse(game, view.board, view.seat)
    natural = np.full(len(found.replies), 0.5 / len(found.replies))
    natural[-1] += 0.5
    mix = lean(found.payoff, found.payoff @ natural, 1e-5 if found.exact else LEAN)
    return {card: chance for card, chance in zip(view.hand, mix.tolist(), strict=True) if chance}


MASTER = Bot(_master)


def warm_up() -> None:
    analyse(Race(ace_beats_king=True), Track())
    highest_assures(Race(), Track())
