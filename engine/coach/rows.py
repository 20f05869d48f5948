"""The coach of the row games. Every figure is an estimate from play-outs, made from one seat's view alone."""

from collections.abc import Sequence
from math import sqrt
from typing import TypeVar, cast

import numpy as np
from msgspec.structs import replace

from ..game import Lay, Move, Progress, View
from ..games.rows import RowGame
from ..games.table import Table
from ..match import Match, stream
from ..solver.compiling import Array
from ..solver.rows.search import WORK, Search
from ..solver.rows.standings import win_chance
from ..text.catalogue import Phrase
from ..text.narration import name_move
from . import rows_words as words
from .advice import Hint, Moment, Review, Tip, Verdict

M = TypeVar("M", bound=Move)

FATE_WORLDS = 400
LAYS_SHOWN = 3  # besides laying nothing
HALF_BAR = 2.0  # a row or lay with this much less merit than the best gets half a bar
PICKING, MEASURING = 0.5 * WORK, 0.4 * WORK  # for each choice judged
CHANCE_WORK = 6 * WORK  # for the whole chart of a review
MISTAKE = 1.0  # points; a smaller loss is never called one
SURE = 3.0  # standard errors by which a loss must stand out
BATCHES = 16
MOMENTS = 3


def _search(game: RowGame, view: View[Table]) -> Search:
    return Search(game, view, {}, stream("coach", len(view.board.past), len(view.board.plays)))


def _weigh(search: Search, moves: Sequence[M], work: float) -> list[tuple[M, float, Phrase]]:
    """Each move with its merit and its figures, best first."""
    trial = search.trial(moves, work)
    means = zip(moves, trial.merit.mean(axis=1), trial.points.mean(axis=1), trial.chance.mean(axis=1), strict=True)
    weighed = [
        (move, float(merit), words.outlook(search.game, float(points), float(chance)))
        for move, merit, points, chance in means
    ]
    return sorted(weighed, key=lambda entry: -entry[1])


def _card_hint(search: Search) -> Hint:
    game, view = search.game, search.view
    fates = dict(zip(view.hand, search.fates(view.hand, FATE_WORLDS), strict=True))
    weighed = _weigh(search, view.hand, WORK)
    tips = tuple(
        Tip(card, words.card_tip(game, view, card, fate := fates[card]), words.card_figure(fate, outlook), fate.risk)
        for card, _, outlook in weighed
    )
    return Hint(
        words.card_advice(game, weighed[0][0], fates), words.say("measure.risk"), tips, exact=False, of_risk=True
    )


def _side_hint(search: Search) -> Hint:
    game, view = search.game, search.view
    if view.board.phase == "match":
        shortlist = dict.fromkeys([*search.ranked(PICKING)[:LAYS_SHOWN], Lay()])
        weighed = _weigh(search, list(shortlist), MEASURING)
    else:
        weighed = _weigh(search, view.choices, WORK)
    best, most, _ = weighed[0]
    tips = tuple(
        Tip(move, words.side_tip(game, view, move), outlook, HALF_BAR / (HALF_BAR + most - merit))
        for move, merit, outlook in weighed
    )
    return Hint(words.side_advice(game, view, best), words.say("measure.merit"), tips, exact=False)


def hint(game: RowGame, view: View[Table]) -> Hint:
    if not view.choices:
        return Hint(words.say("wait"), words.say("measure.merit"), (), exact=False)
    return (_card_hint if view.board.phase == "card" else _side_hint)(_search(game, view))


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
    sound = Verdict(0, view.seat, move, move, 0.0, 0.0, False, words.say("verdict.best"))
    if len(view.choices) == 1:
        return replace(sound, words=words.say("verdict.forced"))
    best = search.ranked(PICKING)[0]
    if best == move:
        return sound
    trial = search.trial([best, move], MEASURING)
    (cost, noise), (merit, merit_noise) = lead(trial.points), lead(trial.merit)
    if cost <= 0 and merit > max(MISTAKE, SURE * merit_noise):
        return replace(sound, best=best, noise=noise, words=words.say("verdict.standings", best=name_move(game, best)))
    if min(cost, merit) <= 0:
        return replace(sound, noise=noise, words=words.say("verdict.as_good"))
    flagged = cost > max(MISTAKE, SURE * noise) and merit > max(MISTAKE, SURE * merit_noise)
    if not flagged:
        why = words.say("verdict.close", best=name_move(game, best))
    elif isinstance(move, int) and isinstance(best, int):
        fate, better = search.fates([move, best], FATE_WORLDS)
        why = words.card_mistake(game, move, best, fate, better, cost)
    else:
        why = words.side_mistake(game, view, move, best, cost)
    return Verdict(0, view.seat, move, best, cost, noise, flagged, why)


def judge(game: RowGame, view: View[Table], move: Move) -> Verdict:
    return _judge(_search(game, view), move)


def _last_chance(game: RowGame, view: View[Table], work: float) -> float:
    table = view.board
    if table.playing:
        return float(_search(game, view).trial([None], work).chance.mean())
    return float(win_chance(game, np.array(table.banked, float), len(table.past), view.seat))


def _moments(match: Match, seat: int, chances: list[float], verdicts: list[Verdict]) -> tuple[Moment, ...]:
    """The costliest mistake, and the moves at which the chances swung most."""
    swings = np.diff(chances)
    mistakes = {verdict.number: verdict for verdict in verdicts if verdict.flagged}
    worst = sorted(mistakes, key=lambda number: -mistakes[number].cost)[:1]
    numbers = list(dict.fromkeys(worst + np.argsort(-abs(swings), kind="stable").tolist()))[:MOMENTS]
    return tuple(
        Moment(
            number,
            mistakes[number].words
            if number in mistakes
            else words.swing(cast(RowGame, match.game), match.steps[number], seat, *chances[number : number + 2]),
        )
        for number in sorted(numbers)
    )


def review(match: Match, seat: int, progress: Progress) -> Review:
    game = cast(RowGame, match.game)
    work = min(WORK / 8, CHANCE_WORK / (len(match.steps) + 1))
    chances, verdicts = [], []
    for number, step in enumerate(match.steps):
        search = _search(game, game.view(step.before, seat))
        if (move := step.moves[seat]) is not None:
            verdicts.append(replace(_judge(search, move), number=number))
        chances.append(float(search.trial([None], work).chance.mean()))
        progress((number + 1) / (len(match.steps) + 1))
    chances.append(_last_chance(game, match.view(seat), work))
    progress(1.0)
    costs = [verdict.cost for verdict in verdicts if verdict.flagged]
    return Review(
        seat,
        tuple(chances),
        tuple(verdicts),
        _moments(match, seat, chances, verdicts),
        words.summary(game, match.outcome, seat, costs),
        words.say("unit"),
        exact=False,
        figures={"mistakes": len(costs), "points_lost": round(sum(costs), 2)},
    )
