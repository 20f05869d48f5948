"""Puts the row coach's estimates into words."""

from collections.abc import Mapping, Sequence
from typing import Any

from ..bots.simple import best_row, gain
from ..game import Lay, Move, Outcome, Take, View
from ..games.rows import FULL, TOO_LOW, RowGame, row_for
from ..games.table import Collected, Table, TooLow
from ..match import MatchStep
from ..solver.rows.search import Fate
from ..text.catalogue import Phrase, phrase
from ..text.narration import name_move, points

PROBABLE, POSSIBLE, RARE = 0.5, 0.15, 0.03  # chances


def say(key: str, /, **facts: Any) -> Phrase:
    return phrase(f"coach_rows.{key}", **facts)


def _percent(chance: float) -> int:
    return round(100 * chance)


def outlook(game: RowGame, gained: float, chance: float) -> Phrase:
    score = round(gained if game.high_wins else -gained, 1)
    return say("figure.outlook", points=points(score, signed=game.high_wins), chance=_percent(chance))


def card_figure(fate: Fate, later: Phrase) -> Phrase:
    chances = {"landing": _percent(fate.landing), "risk": _percent(fate.risk), "prize": _percent(fate.prize)}
    return say("figure.prize" if chances["prize"] else "figure.card", row=fate.row + 1, **chances, outlook=later)


def card_tip(game: RowGame, view: View[Table], card: int, fate: Fate) -> Phrase:
    if fate.prize > max(fate.risk, POSSIBLE):
        key = "prize" if fate.prize > PROBABLE else "hope"
    elif fate.risk > PROBABLE:
        key = "too_low" if row_for(card, view.board.ends, game.wrap) == TOO_LOW else "sixth"
    else:
        key = "risky" if fate.risk > POSSIBLE else "fairly_safe" if fate.risk > RARE else "safe"
    return say(f"card.{key}", row=fate.row + 1)


def card_advice(game: RowGame, card: int, fates: Mapping[int, Fate]) -> Phrase:
    fate, safest = fates[card], min(other.risk for other in fates.values())
    if len(fates) == 1:
        key = "last"
    elif fate.prize > max(fate.risk, POSSIBLE):
        key = "prize"
    elif fate.risk <= POSSIBLE:
        key = "safe"
    else:
        key = "on_purpose" if fate.risk > safest + POSSIBLE else "least_bad"
    return say(f"advice.{key}", card=game.deck.label(card))


def _is_best_now(game: RowGame, view: View[Table], take: Take) -> bool:
    return gain(game, view.board, view.seat, take.row) == gain(game, view.board, view.seat, best_row(game, view).row)


def side_tip(game: RowGame, view: View[Table], move: Move) -> Phrase:
    """What taking a row or laying a match does."""
    table = view.board
    if isinstance(move, Take):
        change = gain(game, table, view.seat, move.row) * (1 if game.high_wins else -1)
        return say("side.take", points=points(change, signed=game.high_wins))
    assert isinstance(move, Lay)
    rows = {move.head, move.stick} - {None}
    if not view.hand:
        return say("side.last_lay" if rows else "side.last_pass")
    reached = {row_for(card, table.ends, game.wrap) for card in view.hand} - {TOO_LOW}
    ready = any(row in rows and len(table.rows[row].cards) == FULL for row in reached)
    return say("side.ready" if ready else "side.later" if rows else "side.keep")


def side_advice(game: RowGame, view: View[Table], move: Move) -> Phrase:
    if isinstance(move, Take):
        return say("advice.best_row" if _is_best_now(game, view, move) else "advice.dearer_row", row=move.row + 1)
    key = "advice.pass" if move == Lay() else "advice.lay"
    return say(key, move=name_move(game, move), why=side_tip(game, view, move))


def _mistake(game: RowGame, key: str, move: Move, best: Move, cost: float, **facts: Any) -> Phrase:
    why = say(f"mistake.{key}", played=name_move(game, move), best=name_move(game, best), **facts)
    return say("verdict.mistake", why=why, n=round(cost))


def card_mistake(game: RowGame, card: int, best: int, fate: Fate, better: Fate, cost: float) -> Phrase:
    reasons = {
        "risky": fate.risk - better.risk,
        "missed": better.prize - fate.prize,
        "put_off": better.risk - fate.risk,
        "order": POSSIBLE,
    }
    return _mistake(game, max(reasons, key=reasons.__getitem__), card, best, cost)


def side_mistake(game: RowGame, view: View[Table], move: Move, best: Move, cost: float) -> Phrase:
    if isinstance(move, Take) and isinstance(best, Take):
        worse_now = gain(game, view.board, view.seat, move.row) < gain(game, view.board, view.seat, best.row)
        key = "dear_row" if worse_now else "awkward_row"
    else:
        key = "early_lay" if best == Lay() else "no_lay" if move == Lay() else "wrong_lay"
    return _mistake(game, key, move, best, cost)


def _cause(game: RowGame, step: MatchStep, seat: int, rose: bool) -> Phrase:
    """The biggest haul that moved the chances this way; failing that, a card too low, or just the lie of the rows."""
    sign = 1 if game.high_wins else -1
    hauls = [
        (change, event)
        for event in step.events
        if isinstance(event, Collected)
        and (change := event.board.piles[event.seat].running_score - step.before.table.piles[event.seat].running_score)
        and (sign * change > 0) == (rose == (event.seat == seat))
    ]
    if hauls:
        change, event = max(hauls, key=lambda haul: abs(haul[0]) * (2 if haul[1].seat == seat else 1))
        facts = {"card": game.deck.label(event.card), "points": points(change, signed=game.high_wins)}
        return say("swing.collected", you=event.seat == seat, **facts)
    last = step.events[-1]
    if isinstance(last, TooLow) and rose != (last.seat == seat):
        return say("swing.too_low", you=last.seat == seat, card=game.deck.label(last.card))
    if not last.board.playing:
        return say("swing.deal_over")
    return say("swing.suited" if rose else "swing.unsuited")


def swing(game: RowGame, step: MatchStep, seat: int, before: float, after: float) -> Phrase:
    """Why the chances moved at a step where the seat made no clear mistake."""
    key = "level" if _percent(after) == _percent(before) else "rose" if after > before else "fell"
    cause = _cause(game, step, seat, after >= before)
    return say(f"swing.{key}", cause=cause, before=_percent(before), after=_percent(after))


def summary(game: RowGame, outcome: Outcome, seat: int, costs: Sequence[float]) -> tuple[Phrase, ...]:
    """The result, and how far the seat's clear mistakes explain it."""
    rivals = [score for other, score in enumerate(outcome.scores) if other != seat]
    own = outcome.scores[seat]
    lead = own - max(rivals) if game.high_wins else min(rivals) - own
    standing = "ahead" if lead > 0 else "behind" if lead < 0 else "level"
    lines = [say(f"summary.{'over' if outcome.over else 'unfinished'}.{standing}", n=abs(lead))]
    lost = points(round(sum(costs)), signed=False)
    lines.append(say("summary.mistakes", n=len(costs), points=lost) if costs else say("summary.clean"))
    if outcome.over and lead < 0:
        lines.append(say("summary.within_reach" if sum(costs) >= -lead else "summary.out_of_reach"))
    return tuple(lines)
