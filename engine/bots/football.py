"""The perfect footballer, and the opposite."""

from random import Random

from ..game import Progress, View
from ..games.football import Football, Pitch
from ..solver.football import analyse, table
from .bot import Bot, Memory, Odds, evenly


def _perfect(game: Football, view: View[Pitch], memory: Memory, rng: Random) -> Odds:
    return {card: chance for card, chance in analyse(view.board, view.seat).mix.items() if chance}


def _clumsy(game: Football, view: View[Pitch], memory: Memory, rng: Random) -> Odds:
    """The cards that do worst against a random one."""
    values = analyse(view.board, view.seat).payoff.mean(axis=1)
    return evenly(card for card, value in zip(view.hand, values, strict=True) if value <= values.min() + 1e-9)


MASTER = Bot(_perfect)
CLUMSY = Bot(_clumsy)


def warm_up(progress: Progress) -> None:
    table.load(lambda share: progress(0.3 + 0.65 * share))
    analyse(Pitch())
    analyse(Pitch(hands=((1, 2), (1, 3)), bonus=4))  # no match gets here, so this loads the solver too
