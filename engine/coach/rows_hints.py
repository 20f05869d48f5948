"""Advice in a row game, with the reasons that a review would give."""

from collections.abc import Sequence

from msgspec import Struct

from ..bots.simple import greedy_move
from ..game import Lay, Move, Take
from ..solver.rows.search import WORK, Search
from ..solver.rows.trace import Trace, traces
from ..text.catalogue import Phrase
from .advice import Claims, Hint, Tip, sentences, worded
from .moments import percent
from .rows_claims import Landing, RowWorths, Stuck, choice, counted, rough, say
from .rows_habits import habits_seen
from .rows_reasons import Reasons

WORLDS = 600  # in which each move is traced
LAYS_SHOWN = 3  # besides laying nothing
HALF_BAR = 2.0  # a row or lay with this much less merit than the best gets half a bar
TELLING = 0.5  # points by which the advice must beat the obvious move, for that to be its reason


class Weighed(Struct, frozen=True):
    move: Move
    merit: float
    points: float  # the higher the better
    chance: float
    trace: Trace


def _weigh(search: Search) -> list[Weighed]:
    """The best move first. Of the many ways to lay, only a few."""
    moves: Sequence[Move] = search.view.choices
    work: float = WORK
    if search.view.board.phase == "match":
        moves, work = list(dict.fromkeys([*search.ranked(work / 2)[:LAYS_SHOWN], Lay()])), work / 2
    trial = search.trial(moves, work)
    means = (values.mean(axis=1).tolist() for values in (trial.merit, trial.points, trial.chance))
    weighed = [Weighed(*each) for each in zip(moves, *means, traces(search, moves, WORLDS), strict=True)]
    return sorted(weighed, key=lambda each: -each.merit)


def _facts(reasons: Reasons, option: Weighed) -> Claims:
    """What a move does, whatever the others would."""
    if isinstance(option.move, int):
        return reasons.landing(option.move, option.trace)
    return reasons.baits(option.move, option.trace) if isinstance(option.move, Lay) and reasons.view.hand else ()


def _tip(reasons: Reasons, option: Weighed, best: Weighed) -> Tip:
    game, move, claims = reasons.game, option.move, _facts(reasons, option)
    figure = say("outlook", points=rough(game, reasons.sign * option.points), chance=percent(option.chance))
    weight = HALF_BAR / (HALF_BAR + best.merit - option.merit)
    words: Phrase
    if claims:
        words = sentences(*worded(game, claims))
    elif isinstance(move, Take):
        words = say("tip.take", points=counted(game, reasons.worth(move.row)))
    elif reasons.view.hand:
        words = say("tip.keep")
    else:
        assert isinstance(move, Lay)
        words = say("tip.last", points=counted(game, reasons.last_score(move)))
    if isinstance(move, int) and not game.high_wins:
        weight = float((option.trace.of_card(option.trace.gains, move) < 0).mean())
    return Tip(move, words, figure, weight, claims)


def _foil(reasons: Reasons, weighed: Sequence[Weighed]) -> Weighed | None:
    """The obvious move, or laying nothing; if that is the best, the second best."""
    obvious = Lay() if isinstance(weighed[0].move, Lay) else greedy_move(reasons.game, reasons.view)
    return min(weighed[1:], key=lambda each: each.move != obvious, default=None)


def _why(reasons: Reasons, best: Weighed, foil: Weighed) -> Claims:
    """What sets the best move apart from the foil, if anything does."""
    claims: Claims = ()
    if best.points - foil.points >= TELLING:
        claims = reasons.between((foil.move, best.move), (foil.trace, best.trace))
    if not claims and isinstance(foil.move, Take) and isinstance(best.move, Take):
        claims = (reasons.row_worths(foil.move.row, best.move.row),)
    return claims


def hint(search: Search) -> Hint:
    game, view, reasons = search.game, search.view, Reasons(search)
    weighed = _weigh(search)
    best, foil = weighed[0], _foil(reasons, weighed)
    compared = _why(reasons, best, foil) if foil else ()
    claims = compared or _facts(reasons, best)
    tips = tuple(_tip(reasons, each, best) for each in weighed)
    words = [say("advice.try" if weighed[1:] else "advice.last", move=choice(game, best.move))]
    words += worded(game, claims) or [tips[0].words]
    match claims:
        case (RowWorths(worths=(other, own)),) if reasons.sign * (own - other) < 0:
            words.append(say("advice.pays_later"))
    at_full_row = any(isinstance(claim, Landing) and not claim.room and claim.gap for claim in claims)
    of_risk = isinstance(best.move, int) and not game.high_wins  # risk says little where rows are worth having
    seen = habits_seen(game, view.board, view.seat) if isinstance(best.move, int) and foil else []
    habits = [habit for habit in seen if habit.way != "greedy" or at_full_row]
    measure = say("measure.risk" if of_risk else "measure.merit")
    advice = sentences(*words, *worded(game, habits))
    instead_of = foil.move if foil and compared and not isinstance(compared[0], Stuck) else None
    return Hint(advice, measure, tips, False, of_risk, (*claims, *habits), best.move, instead_of)
