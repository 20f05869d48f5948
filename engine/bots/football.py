"""The perfect footballer."""

from random import Random

from engine.bots.bot import Bot, Memory, Odds
from engine.game import View
from engine.games.football import Football, Pitch
from engine.solver.football import analyse


def _perfect(game: Football, view: View[Pitch], memory: Memory, rng: Random) -> Odds:
    return {card: chance for card, chance in analyse(view.board, view.seat).mix.items() if chance}


MASTER = Bot(_perfect)


def warm_up() -> None:
    analyse(Pitch())
    analyse(Pitch(hands=((1, 2), (1, 3)), bonus=4))  # no match gets here, so this loads the solver too
