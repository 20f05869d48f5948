"""What an opponent is."""

from collections.abc import Callable, Iterable, Mapping
from random import Random
from typing import Any

from msgspec import Struct

from ..game import AnyGame, Move, View
from ..match import Match, stream
from ..text.catalogue import Phrase

Odds = Mapping[Move, float]
Memory = Any  # plain JSON built from the public moves of earlier matches; None is no memory


def _forget(match: Match, seat: int, memory: Memory) -> Memory:
    return None


class Bot(Struct, frozen=True):
    odds: Callable[[Any, View[Any], Memory, Random], Odds]  # from the game, its view, its memory and its stream
    learn: Callable[[Match, int, Memory], Memory] = _forget  # its memory after a finished match in that seat
    meet: Callable[[tuple[int, ...]], Memory] = lambda rivals: None  # its first memory, given the seats of other kinds

    def decide(self, game: AnyGame, view: View[Any], memory: Memory, seed: int, number: int, undos: int = 0) -> Move:
        """Draw move `number` from a stream that a rerun cannot change and an undo does."""
        rng = stream(seed, view.seat, number, undos)
        odds = self.odds(game, view, memory, rng)
        return rng.choices(list(odds), list(odds.values()))[0]


class Notes(Struct, frozen=True):
    """What a bot that reads habits thinks of a player."""

    habit: Phrase | None  # the clearest one, if any is clear
    guess: dict[int, float]  # odds on the player's next card; empty once the match is over
    guesses: int  # made in this match and the recent ones; forced last cards do not count
    hit_rate: float  # the share of them that named the right card
    chance: float  # the share that blind guessing would get


def evenly(moves: Iterable[Move]) -> Odds:
    listed = list(moves)
    return dict.fromkeys(listed, 1 / len(listed))
