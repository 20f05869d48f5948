"""Finds puzzles in played games. It needs the solvers, so it runs in the workers; see `jobs`."""

from collections.abc import Iterator, Mapping, Sequence
from math import exp, log10
from random import Random
from statistics import fmean

from .. import notation, workers
from ..coach import clash_claims as clash
from ..coach import rows_claims as rows
from ..coach.advice import Claim
from ..game import AnyGame, Move
from ..match import Match
from .examiners import Examiner
from .exercise import TENFOLD, USUAL, Exercise, Theme, written

THEMES: dict[type[Claim], Theme] = {
    clash.Outdone: "clash",
    clash.Overpaid: "cheap",
    clash.NeededLater: "saving",
    rows.Landing: "sixth",
    rows.Underflow: "low",
    rows.Detour: "detour",
    rows.Stuck: "timing",
    rows.Wasted: "timing",
    rows.KnockOn: "ahead",
    rows.RowWorths: "row",
    rows.Bait: "bait",
    rows.Minus: "halves",
    rows.MatchWorth: "halves",
    rows.LastLay: "halves",
}
FEWEST_CHOICES = 3
BY_INSTINCT = 0.6  # the share of the moves in a played game that follow a rule of thumb
GAMES = 20_000  # that are searched, at most
LOOKS = 12  # positions of one game that are examined
BLUR = 2.0  # mistakes' worth of cost, which makes a move e times less likely to a thoughtful player
SURPRISE = 0.03  # the chance that anybody misses an easy puzzle, or solves a hard one


def _cut(examiner: Examiner, costs: Sequence[float], slack: float) -> int:
    """How many of the best moves are right: those before the widest gap that can part right from wrong."""
    gaps = {
        count: costs[count] - costs[count - 1]
        for count in range(1, len(costs))
        if costs[count - 1] <= slack and costs[count] >= examiner.mistake
    }
    return max((count for count, gap in gaps.items() if gap >= examiner.gap), key=gaps.__getitem__, default=0)


def _difficulty(examiner: Examiner, costs: Mapping[Move, float], right: Sequence[Move]) -> int:
    """The rating that solves it half the time, if a new player is an even blend of four ways to choose."""
    instincts = examiner.instincts()
    appeal = {move: exp(-cost / (BLUR * examiner.mistake)) for move, cost in costs.items()}
    guessing, thinking = len(right) / len(costs), sum(appeal[move] for move in right) / sum(appeal.values())
    solved = fmean((guessing, instincts[0] in right, fmean(move in right for move in instincts), thinking))
    solved = min(max(solved, SURPRISE), 1 - SURPRISE)
    return round(USUAL + TENFOLD * log10((1 - solved) / solved))


def exercise_at(
    kind: type[Examiner], match: Match, seat: int, played: Move | None = None, *, tricky: bool = False
) -> Exercise | None:
    """The seat's coming choice, if it has a clear answer, a reason, and a plausible move that is wrong.

    A move that was really `played` is that wrong move, and any move that saves most of its cost may be right.
    In a `tricky` puzzle it is the most natural move.
    """
    game, view = match.game, match.view(seat)
    examiner = kind(game, view)
    if not (costs := examiner.costs()):
        return None
    moves, slack = list(costs), examiner.slack if played is None else max(examiner.slack, costs[played] / 2)
    count = _cut(examiner, list(costs.values()), slack)
    right, wrong = moves[:count], moves[count:]
    plausible = examiner.instincts()[: 1 if tricky else None] if played is None else [played]
    tempting = next((move for move in plausible if move in wrong), None)
    if not right or tempting is None or (played is None and len(right) > len(wrong)):
        return None
    claims = examiner.reason(tempting, right[0])
    if not claims or (played is None and isinstance(claims[0], rows.KnockOn)):  # nobody can work that out at a table
        return None
    if not examiner.is_clear(right, wrong):
        return None
    *answers, foil = (str(notation.write_move(game, move)) for move in (*right, tempting))
    theme, difficulty = THEMES[type(claims[0])], _difficulty(examiner, costs, right)
    return Exercise(written(match), seat, view.hand, tuple(answers), foil, theme, difficulty)


def _played(kind: type[Examiner], game: AnyGame, rng: Random) -> Match:
    """A game between casual players."""

    def move(seat: int) -> Move | None:
        view = match.view(seat)
        if not view.choices:
            return None
        return rng.choice(kind(game, view).instincts() if rng.random() < BY_INSTINCT else view.choices)

    match = Match.begin(game).deal(seed := rng.getrandbits(53))
    while any(match.choices):
        match = match.play([move(seat) for seat in range(game.seats)]).deal(seed)
    return match


def exercises(kind: type[Examiner], game: AnyGame, rng: Random, tricky: bool) -> Iterator[Exercise]:
    """At most one from each game."""
    for _ in range(GAMES):
        match = _played(kind, game, rng)
        choices = [
            (number, seat)
            for number, step in enumerate(match.steps)
            for seat, legal in enumerate(game.choices(step.before))
            if len(legal) >= FEWEST_CHOICES and kind(game, game.view(step.before, seat)).is_quick()
        ]
        for look, (number, seat) in enumerate(rng.sample(choices, min(LOOKS, len(choices)))):
            workers.report(look / LOOKS)
            if found := exercise_at(kind, match.rewind(number), seat, tricky=tricky):
                yield found
                break
