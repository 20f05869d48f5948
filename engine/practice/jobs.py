"""What practice asks of the workers. Each job imports the solvers itself, so that the server never does."""

from datetime import date
from functools import lru_cache
from itertools import islice
from statistics import fmean

from msgspec import Struct

from .. import variants, workers
from ..coach.advice import Claims
from ..game import AnyGame, Move
from ..match import Match, stream
from ..variants.clash import FOOTBALL, RACE
from .exercise import Exercise

GAMES = 2000  # that are searched for one puzzle, at most
DAILY = (FOOTBALL, RACE)  # they are solved exactly; play-outs may round differently on another processor
MISTAKES = 3  # of one match that come back, at most


class Findings(Struct, frozen=True):
    """Of one finished match."""

    loss: float | None  # the points lost a decision, in a game that measures costs in points
    mistakes: tuple[Exercise, ...]


def fresh(game: AnyGame, seed: int) -> Exercise | None:
    from .examiners import examiner_of
    from .making import exercises

    kind = examiner_of(game)
    return next(exercises(kind, game, stream("puzzle", seed), GAMES), None) if kind else None


def game_of_day(day: date) -> AnyGame:
    return DAILY[day.toordinal() % len(DAILY)].first_game


@lru_cache(maxsize=2)
def of_day(day: date) -> Exercise:
    from .examiners import ClashExaminer
    from .making import exercises

    game = game_of_day(day)
    found = exercises(ClashExaminer, game, stream("daily", day.isoformat()), GAMES)
    return next(each for each in found if ClashExaminer(game, each.view).is_portable())


def findings(match: Match, seat: int) -> Findings:
    """By the verdicts that the Review page gives. The costliest mistakes come first."""
    from .examiners import examiner_of
    from .making import exercise_at

    if not (kind := examiner_of(match.game)):
        return Findings(None, ())
    verdicts = variants.coach(match.game).review(match, seat, workers.report).verdicts
    costs = [each.cost for each in verdicts if match.game.choices(match.steps[each.number].before)[seat][1:]]
    flagged = sorted((each for each in verdicts if each.flagged), key=lambda each: -each.cost)
    found = (exercise_at(kind, match.rewind(each.number), seat, each.played) for each in flagged)
    loss = round(fmean(costs), 2) if kind.in_points and costs else None
    return Findings(loss, tuple(islice(filter(None, found), MISTAKES)))


def reason(exercise: Exercise, answer: str | None) -> tuple[Move, Claims]:
    """A wrong move, and why the best is better: the answer if it is wrong for a reason, or else the tempting move."""
    from .examiners import examiner_of

    kind = examiner_of(exercise.game)
    best, tempting = exercise.move(exercise.right[0]), exercise.move(exercise.tempting)
    if kind is None:
        return tempting, ()
    examiner = kind(exercise.game, exercise.view)
    if answer and not exercise.accepts(answer) and (claims := examiner.reason(exercise.move(answer), best)):
        return exercise.move(answer), claims
    return tempting, examiner.reason(tempting, best)
