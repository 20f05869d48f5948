"""The coach of the row games. Every figure is an estimate from play-outs, made from one seat's view alone."""

from collections.abc import Sequence
from math import sqrt
from typing import cast

import numpy as np
from msgspec.structs import replace

from ..game import Move, View
from ..games.rows import RowGame
from ..games.table import Table
from ..match import Match, stream
from ..solver.compiling import Array
from ..solver.rows.position import rules_of
from ..solver.rows.replay import replay
from ..solver.rows.search import WORK, Search
from ..solver.rows.standings import win_chance
from ..solver.rows.trace import traces
from . import rows_hints
from . import rows_story as story
from .advice import Assessment, Claims, Coach, Hint, Review, Verdict, sentences, worded
from .rows_claims import LastLay, MatchWorth, SoundPlay, choice, say
from .rows_habits import habits_seen
from .rows_reasons import Reasons

PICKING, MEASURING = 0.5 * WORK, 0.4 * WORK  # for each choice judged
CHANCE_WORK = 6 * WORK  # for the whole chart of a review
REASON_WORLDS = 1500
REPLAYS = 2000
MISTAKE = 1.0  # points; a smaller loss is never called one
SURE = 3.0  # standard errors by which a loss must stand out
BATCHES = 16


def search_from(game: RowGame, view: View[Table]) -> Search:
    return Search(game, view, {}, stream("coach", len(view.board.past), len(view.board.plays)))


def lead(values: Array) -> tuple[float, float]:
    """The mean lead of the first move over the second, and its standard error.

    Neighbouring worlds resemble each other, so the error comes from the means of long runs of them.
    """
    leads = (values[0] - values[1]).astype(float)
    means = [batch.mean() for batch in np.array_split(leads, BATCHES)]
    return float(leads.mean()), float(np.std(means, ddof=1)) / sqrt(BATCHES)


def _judge(search: Search, move: Move) -> Verdict:
    """The best move is picked in some worlds and measured in fresh ones: the luck that picked it is not counted."""
    game, view = search.game, search.view
    sound = Verdict(0, view.seat, move, move, 0.0, 0.0, False, say("verdict.best"))
    if len(view.choices) == 1:
        return replace(sound, words=say("verdict.forced"))
    best = search.ranked(PICKING)[0]
    if best == move:
        return sound
    trial, better = search.trial([best, move], MEASURING), choice(game, best)
    (cost, noise), (merit, merit_noise) = lead(trial.points), lead(trial.merit)
    if cost <= 0 and merit > max(MISTAKE, SURE * merit_noise):
        return replace(sound, best=best, noise=noise, words=say("verdict.standings", best=better))
    if min(cost, merit) <= 0:
        return replace(sound, noise=noise, words=say("verdict.as_good"))
    if cost <= max(MISTAKE, SURE * noise) or merit <= max(MISTAKE, SURE * merit_noise):
        return Verdict(0, view.seat, move, best, cost, noise, False, say("verdict.close", best=better))
    claims = Reasons(search).between((move, best), traces(search, [move, best], REASON_WORLDS))
    in_figures = any(isinstance(claim, LastLay | MatchWorth) for claim in claims)
    opening = say("verdict.better" if in_figures else "verdict.mistake", best=better, n=round(cost))
    words = sentences(opening, *worded(game, claims) or [say("verdict.general")])
    return Verdict(0, view.seat, move, best, cost, noise, True, words, claims)


def _chance(search: Search, match: Match) -> float:
    work = min(WORK / 8, CHANCE_WORK / (len(match.steps) + 1))
    return float(search.trial([None], work).chance.mean())


def _last_chance(game: RowGame, match: Match, seat: int) -> float:
    table = match.board
    if table.playing:
        return _chance(search_from(game, match.view(seat)), match)
    return float(win_chance(game, np.array(table.banked, float), len(table.past), seat))


class RowsCoach(Coach[Assessment]):
    def hint(self, game: RowGame, view: View[Table]) -> Hint:
        if not view.choices:
            return Hint(say("wait"), say("measure.merit"), (), exact=False)
        return rows_hints.hint(search_from(game, view))

    def judge(self, game: RowGame, view: View[Table], move: Move) -> Verdict:
        return _judge(search_from(game, view), move)

    def assess(self, match: Match, seat: int, number: int) -> Assessment:
        game, step = cast(RowGame, match.game), match.steps[number]
        search, move = search_from(game, game.view(step.before, seat)), step.moves[seat]
        verdict = None if move is None else replace(_judge(search, move), number=number)
        return Assessment(_chance(search, match), verdict)

    def sum_up(self, match: Match, seat: int, steps: Sequence[Assessment]) -> Review:
        game, outcome = cast(RowGame, match.game), match.outcome
        chances = (*(step.chance for step in steps), _last_chance(game, match, seat))
        verdicts = story.charged_once(match, [step.verdict for step in steps if step.verdict])
        mistakes, sound, lost = sum(verdict.flagged for verdict in verdicts), None, 0.0
        if outcome.over:
            sound = SoundPlay(*replay(game, match, seat, REPLAYS, stream("replay")), outcome.scores[seat])
            lost = max(0.0, (sound.score - sound.actual) * rules_of(game).sign) if mistakes else 0.0
            if seat in outcome.winners and lost < MISTAKE:
                sound = None
        habits: Claims = tuple(habits_seen(game, match.board, seat))
        return Review(
            seat,
            chances,
            tuple(verdicts),
            tuple(story.moments(game, match, seat, chances, verdicts)),
            story.summary(game, outcome, seat, mistakes, habits, sound),
            say("unit"),
            False,
            {"mistakes": mistakes, "points_lost": round(lost, 2)},
            (*habits, sound) if sound else habits,
            tuple(story.sequels(game, match, seat, verdicts)),
        )
