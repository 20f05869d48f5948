"""What practice asks of the workers. Each job imports the solvers itself, so that the server never does."""

from collections.abc import Sequence
from datetime import date
from functools import lru_cache
from itertools import islice
from statistics import fmean

from msgspec import Struct

from .. import variants, workers
from ..coach.advice import Claims, Verdict
from ..game import AnyGame, Move
from ..games.race import Race
from ..match import Match, stream
from ..variants.clash import FOOTBALL, RACE
from .exercise import Exercise

DAILY = (FOOTBALL, RACE)  # they are solved exactly; play-outs may round differently on another processor
SHORT_ACE_RACE = Race(track=15, ace_beats_king=True)  # short, so that it can be solved exactly
TRICKY_DAYS = 0.7  # their share
MISTAKES = 3  # of one match that come back, at most


class Findings(Struct, frozen=True):
    """Of one finished match."""

    loss: float | None  # the points lost a decision, in a game that measures costs in points
    mistakes: tuple[Exercise, ...]


def _source(game: AnyGame, tricky: bool) -> AnyGame:
    """In the plain race the highest card is right, so tricky puzzles come from the one with the ace."""
    return SHORT_ACE_RACE if tricky and isinstance(game, Race) else game


def fresh(game: AnyGame, seed: int, tricky: bool = False) -> Exercise | None:
    from .examiners import examiner_of
    from .making import exercises

    kind = examiner_of(game)
    return next(exercises(kind, _source(game, tricky), stream("puzzle", seed), tricky), None) if kind else None


def game_of_day(day: date) -> AnyGame:
    return DAILY[day.toordinal() % len(DAILY)].first_game


@lru_cache(maxsize=2)
def of_day(day: date) -> Exercise:
    from .examiners import ClashExaminer
    from .making import exercises

    rng = stream("daily", day.isoformat())
    tricky = rng.random() < TRICKY_DAYS
    found = exercises(ClashExaminer, _source(game_of_day(day), tricky), rng, tricky)
    return next(each for each in found if ClashExaminer(each.game, each.view).is_portable())


def findings(match: Match, seat: int, verdicts: Sequence[Verdict] | None = None) -> Findings:
    """By the verdicts of its review, which is made unless they are given. The costliest mistakes come first."""
    from .examiners import examiner_of
    from .making import exercise_at

    if not (kind := examiner_of(match.game)):
        return Findings(None, ())
    if verdicts is None:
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
