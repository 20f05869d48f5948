"""What a table asks of the coach and of its bots. These are jobs for the workers."""

from time import monotonic
from typing import Any

from .. import variants, workers
from ..bots.bot import Memory, Notes, Odds
from ..coach.advice import Assessment, Grade, Hint, Review, Verdict
from ..game import AnyGame, Move, View
from ..match import Match, stream
from .sitting import Sitting


def hint(game: AnyGame, view: View[Any]) -> Hint:
    return variants.coach(game).hint(game, view)


def judge(game: AnyGame, view: View[Any], move: Move) -> Verdict:
    return variants.coach(game).judge(game, view, move)


def review_on(
    match: Match, seat: int, done: tuple[Assessment, ...], seconds: float
) -> tuple[tuple[Assessment, ...], Review | None]:
    """Take a review further for about so long. Returns the steps assessed, and the review once that is all of them."""
    coach, steps, until = variants.coach(match.game), list(done), monotonic() + seconds
    for step in coach.assess_on(match, seat, len(done), workers.report):
        steps.append(step)
        if monotonic() > until and len(steps) < len(match.steps):
            return tuple(steps), None
    return tuple(steps), coach.sum_up(match, seat, steps)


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
