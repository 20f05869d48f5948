"""A match is options, deals and moves. Undo, replay, saving and review derive from it."""

from collections.abc import Sequence
from random import Random
from typing import Any

from msgspec import Struct

from .game import AnyGame, Deal, Event, Move, Moves, Outcome, Pictured, View
from .notation import as_move


def stream(*place: object) -> Random:
    """Random numbers fixed by where they are drawn, the same on every machine."""
    return Random(":".join(map(str, place)))


class MatchStep(Struct, frozen=True):
    """One decision: the state in which it was made, and what came of it."""

    before: Any
    dealt: int
    moves: Moves
    events: tuple[Event[Any], ...]


class Match(Pictured, frozen=True):
    """A game in progress or finished. It never changes: `deal`, `play` and `rewind` give a new one."""

    game: AnyGame
    state: Any
    deals: tuple[Deal, ...] = ()
    dealt: int = 0  # how many of them have reached the table
    steps: tuple[MatchStep, ...] = ()

    def __repr__(self) -> str:
        return f"<Match of {self.game!r} after {len(self.steps)} moves, with scores {self.outcome.scores}>"

    @staticmethod
    def begin(game: AnyGame, deals: tuple[Deal, ...] = ()) -> "Match":
        """A row game then waits for `deal`, unless its deals are given."""
        return Match(game, game.start(), deals).deal()

    @property
    def choices(self) -> tuple[tuple[Move, ...], ...]:
        """Each seat's legal moves."""
        return self.game.choices(self.state)

    @property
    def outcome(self) -> Outcome:
        return self.game.outcome(self.state)

    @property
    def board(self) -> Any:
        """What lies open to everyone."""
        return self.game.board(self.state)

    def view(self, seat: int) -> View[Any]:
        return self.game.view(self.state, seat)

    def deal(self, seed: int | None = None) -> "Match":
        """If a deal is due, lay out the next one on record; with none on record, shuffle one from the seed."""
        if not self.game.wants_deal(self.state):
            return self
        deals = self.deals
        if self.dealt == len(deals):
            if seed is None:
                return self
            deals += (self.game.shuffle(stream(seed, "deal", self.dealt)),)
        return Match(self.game, self.game.deal(self.state, deals[self.dealt]), deals, self.dealt + 1, self.steps)

    def play(self, moves: Sequence[Move | str | None]) -> "Match":
        """The match after one decision: for each seat a move, perhaps spelt as in saved games, or else None."""
        read = tuple([move if type(move) is int or move is None else as_move(self.game, move) for move in moves])
        state, events = self.game.step(self.state, read)
        steps = (*self.steps, MatchStep(self.state, self.dealt, read, events))
        return Match(self.game, state, self.deals, self.dealt, steps).deal()

    def rewind(self, count: int) -> "Match":
        """The match as it stood after its first `count` moves. Later deals stay on record."""
        if count >= len(self.steps):
            return self
        step = self.steps[count]
        return Match(self.game, step.before, self.deals, step.dealt, self.steps[:count])
