"""What a seat's other cards would have done, with everyone else's as they were shown."""

from typing import Any

from ..bots.simple import greedy_move
from ..game import AnyGame, Event, Lay, Move
from ..games.rows import RowGame, put
from ..games.table import TooLow
from ..match import Match


def last_card(match: Match, seat: int) -> int | None:
    """The number of the move in which the seat last showed a card."""
    return next((n for n in reversed(range(len(match.steps))) if isinstance(match.steps[n].moves[seat], int)), None)


def _side_move(game: RowGame, state: Any, seat: int) -> Move | None:
    view = game.view(state, seat)
    return None if not view.choices else Lay() if Lay() in view.choices else greedy_move(game, view)


def _fate(game: AnyGame, state: Any, moves: tuple[Move | None, ...], seat: int) -> Event[Any]:
    """The event that tells what became of the seat's card. Seats before it take their best row and lay no match."""
    state, events = game.step(state, moves)
    if not isinstance(game, RowGame):
        return events[0]
    while not (own := [e for e in events if getattr(e, "card", None) == moves[seat] and not isinstance(e, TooLow)]):
        state, events = game.step(state, [_side_move(game, state, other) for other in range(game.seats)])
    return own[0]


def other_cards(match: Match, number: int, seat: int) -> dict[int, Event[Any]]:
    step = match.steps[number]
    cards = [card for card in match.game.hand(step.before, seat) if card != step.moves[seat]]
    return {card: _fate(match.game, step.before, put(step.moves, seat, card), seat) for card in cards}
