"""The perfect footballer."""

from random import Random

from ..game import View
from ..games.football import Football, Pitch
from ..solver.football import analyse
from .bot import Bot, Memory, Odds


def _perfect(game: Football, view: View[Pitch], memory: Memory, rng: Random) -> Odds:
    return {card: chance for card, chance in analyse(view.board, view.seat).mix.items() if chance}


MASTER = Bot(_perfect)


def warm_up() -> None:
    analyse(Pitch())
    analyse(Pitch(hands=((1, 2), (1, 3)), bonus=4))  # no match gets here, so this loads the solver too
