"""Which rules decided something in a match, read from its positions and events without the lessons' help."""

from engine.cards import is_red, rank_of
from engine.games.circle import Circle
from engine.games.football import GOAL, Football, HalfTime, Kicked, Scored, Tied
from engine.games.race import PickedUp, Race, Ran, Stood
from engine.games.table import Collected, DealOver, Joined, Laid, Shown, TooLow


def _football(game, before, event, last):
    clash = isinstance(event, Kicked | Tied)
    return {
        "kick": isinstance(event, Kicked),
        "spent": clash,
        "tie": isinstance(event, Tied),
        "bonus": isinstance(event, Tied) or (clash and before.bonus),
        "bonus_gone": isinstance(event, Kicked) and before.bonus,
        "goal": abs(event.board.ball) == GOAL,
        "kick_off": isinstance(event, Scored),
        "half_time": isinstance(event, HalfTime),
        "full_time": last,
    }


def _race(game, before, event, last):
    return {
        "difference": isinstance(event, Ran),
        "spent": True,
        "tie": isinstance(event, Stood),
        "pick_up": isinstance(event, PickedUp),
        "finish": game.track in event.board.pawns,
        "last_place": isinstance(event, Ran) and event.moved < event.places,
        "standstill": last and game.track not in event.board.pawns,
    }


def _end_for(card, ends):
    """The end that a card follows, if the rows wrap."""
    return max((end for end in ends if end < card), default=max(ends))


def _placing(game, before, event):
    card, end = event.card, before.ends[event.row]
    seen = [row.cards[-1] for row in before.waiting[0].rows]
    heading = seen.index(_end_for(card, seen)) if game.wrap or card > min(seen) else None
    ranks = [rank_of(each) for each in before.ends] if isinstance(game, Circle) else []
    row = before.rows[event.row]
    return {
        "closest": card > end,
        "wrap": card < end,
        "changed_table": heading != event.row,
        "suits": ranks and (rank_of(card) in ranks or ranks.count(rank_of(end)) > 1),
        "not_cards": row.heads + row.sticks,
    }


def _haul(game, event):
    taken, pile, circle = event.taken, event.board.piles[event.seat], isinstance(game, Circle)
    return {
        "sixth": event.sixth,
        "penalty": not circle and event.points > len(taken.cards),
        "colours": circle and any(map(is_red, taken.cards)),
        "raised": circle and any(rank_of(card) in (2, 5, 7, 10) for card in taken.cards),
        "head": taken.heads,
        "stick": taken.sticks,
        "anyones": taken.heads + taken.sticks,
        "sum": pile.sticks,
        "negative": pile.sticks and pile.running_score < 0,
        "too_late": pile.own_head or pile.own_stick,
    }


def _ending(game, board):
    totals = board.banked
    return {
        "end": True,
        "highest" if game.high_wins else "lowest": True,
        "shared": totals.count((max if game.high_wins else min)(totals)) > 1,
        "leftover": True,
        "left_over": any(row.heads + row.sticks for row in board.rows),
        "own_head": any(pile.own_head for pile in board.piles),
        "own_stick": any(pile.own_stick for pile in board.piles),
    }


def _rows(game, before, event, last):
    shown = [play.card for play in event.board.waiting] if isinstance(event, Shown) else []
    found = {
        "lowest_first": shown,
        "suits": isinstance(game, Circle) and len({rank_of(card) for card in shown}) < len(shown),
        "too_low": isinstance(event, TooLow),
        "lay": isinstance(event, Laid),
    }
    if isinstance(event, Joined) or (isinstance(event, Collected) and event.sixth):
        found |= _placing(game, before, event)
    if isinstance(event, Collected):
        found |= _haul(game, event)
    return found | (_ending(game, event.board) if isinstance(event, DealOver) else {})


def rules_in_play(match):
    """Each event of the match, with the names of the rules at work in it."""
    game = match.game
    read = {Football: _football, Race: _race}.get(type(game), _rows)
    for step in match.steps:
        before = game.board(step.before)
        for event in step.events:
            last = match.outcome.over and event is match.steps[-1].events[-1]
            yield event, {rule for rule, at_work in read(game, before, event, last).items() if at_work}
            before = event.board
