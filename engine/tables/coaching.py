"""What a table asks of the coach and of its bots. These are jobs for the workers."""

from typing import Any

from .. import variants, workers
from ..bots.bot import Memory, Notes, Odds
from ..coach.advice import Grade, Hint, Review, Verdict
from ..game import AnyGame, Move, View
from ..match import Match, stream
from .sitting import Sitting


def hint(game: AnyGame, view: View[Any]) -> Hint:
    return variants.coach(game).hint(game, view)


def judge(game: AnyGame, view: View[Any], move: Move) -> Verdict:
    return variants.coach(game).judge(game, view, move)


def review(match: Match, seat: int) -> Review:
    return variants.coach(match.game).review(match, seat, workers.report)


def odds(sitting: Sitting, number: int, seat: int, memory: Memory) -> Odds:
    """The odds from which a bot drew that move."""
    game, seats, view = sitting.match.game, sitting.seats, sitting.match.rewind(number).view(seat)
    rng = stream(seats.seed, seat, number, seats.undos)
    return variants.bot(game, sitting.mover(seat)).odds(game, view, memory, rng)


def readers_notes(game: Any, views: list[View[Any]], memory: Memory) -> list[Notes]:
    from ..bots.reader import notes

    return [notes(game, view, memory) for view in views]


def grade(game: AnyGame, memory: Memory) -> Grade | None:
    from ..coach.predictability import grade

    return grade(game, memory)
