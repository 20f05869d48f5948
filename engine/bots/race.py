"""The race's master."""

from random import Random

import numpy as np

from ..cards import SUIT
from ..game import Progress, View
from ..games.race import Race, Track
from ..solver.analysis import lean
from ..solver.race import QUICK, analyse, highest_assures
from ..solver.race.round_search import ROUND
from .bot import Bot, Memory, Odds

LEAN = 0.02  # how far an estimated equilibrium gives way to the master's preference; an exact one only breaks ties
GAMBLE = 0.25  # how often it bets that a player who has shown nothing but the top card will do so again


def _only_top_cards(track: Track, seat: int) -> bool:
    """Whether a seat has played its highest card every time, for a whole round at least."""
    shown = (cards[seat] == SUIT.cards[-1 - number % ROUND] for number, cards in enumerate(track.clashes))
    return len(track.clashes) >= ROUND and all(shown)


def _master(game: Race, view: View[Track], memory: Memory, rng: Random) -> Odds:
    track = view.board
    if highest_assures(game, track, view.seat) >= 0:
        return {max(view.hand): 1.0}
    found = analyse(game, track, view.seat)
    preference = found.payoff.mean(axis=1)  # for cards that punish careless play
    if not track.moved:  # and that avoid a standstill
        preference += np.array(found.cards) != max(found.replies)
    mix = lean(found.payoff, preference, 1e-6 if found.exact else LEAN)
    against_top = found.payoff[:, -1]
    if not found.exact and _only_top_cards(track, 1 - view.seat) and against_top.max() > mix @ against_top + LEAN:
        mix *= 1 - GAMBLE
        mix[against_top.argmax()] += GAMBLE
    return {card: chance for card, chance in zip(view.hand, mix.tolist(), strict=True) if chance}


MASTER = Bot(_master)


def warm_up_plain(progress: Progress) -> None:
    highest_assures(Race(), Track())
    progress(0.2)
    analyse(Race(), Track(), effort=QUICK)
    progress(0.9)


def warm_up(progress: Progress) -> None:
    warm_up_plain(progress)
    analyse(Race(ace_beats_king=True), Track())
