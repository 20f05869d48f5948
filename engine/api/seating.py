"""Who can take a seat: one of the app's opponents by name, a function, or a `Bot`."""

from collections.abc import Sequence
from typing import Any

from ..bots.bot import Bot
from ..game import AnyGame, Move, Refusal, View
from ..match import Match
from ..variants import variant_of
from .own_bots import Strategy, checked

Contestant = str | Strategy | Bot
"""The name of one of the app's opponents, a function `(game, view)`, or a `Bot`."""


def opponents(game: AnyGame) -> tuple[str, ...]:
    """The names of the app's opponents for this game."""
    return variant_of(game).opponents


def opponent(game: AnyGame, name: str) -> Bot:
    """One of them, as a `Bot`. The first call for a strong one loads numba."""
    return variant_of(game).bot(name)


def name_of(contestant: Contestant) -> str:
    if isinstance(contestant, str):
        return contestant
    function = contestant.odds if isinstance(contestant, Bot) else contestant
    return str(getattr(function, "__name__", type(function).__name__))


def seated(game: AnyGame, contestants: Sequence[Contestant]) -> list[Bot]:
    """The same contestant in two seats is the same bot, by which a bot tells its kin from its rivals."""
    own = {id(each): checked(each, name_of(each)) for each in contestants if not isinstance(each, str)}
    return [opponent(game, each) if isinstance(each, str) else own[id(each)] for each in contestants]


def view_of(match: Match, seat: int) -> View[Any]:
    if seat not in range(match.game.seats):
        raise Refusal("no_such_seat", last=match.game.seats - 1)
    return match.view(seat)


def choose(contestant: Contestant, match: Match, seat: int, seed: int = 0) -> Move | None:
    """Its move in that seat, with no memory of other matches; None if the seat has nothing to decide."""
    [bot], view = seated(match.game, [contestant]), view_of(match, seat)
    return bot.decide(match.game, view, None, seed, len(match.steps)) if view.choices else None
