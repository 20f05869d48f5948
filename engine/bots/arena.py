"""Series of games between opponents."""

from collections.abc import Iterator, Sequence
from math import sqrt
from statistics import fmean, stdev
from time import perf_counter

from msgspec import Struct

from ..game import AnyGame, Move
from ..match import Match, stream
from .bot import Bot, Memory

MEMORY_SPAN = 20  # games, after which every memory is wiped


class Bout(Struct, frozen=True):
    """A finished match, and how long each seat thought in it."""

    match: Match
    seconds: tuple[float, ...]


def play(game: AnyGame, bots: Sequence[Bot], memories: Sequence[Memory], seed: int) -> Bout:
    match, seconds = Match.begin(game).deal(seed), [0.0] * game.seats
    while any(choices := match.choices):
        moves: list[Move | None] = [None] * game.seats
        for seat, bot in enumerate(bots):
            if choices[seat]:
                view, began = match.view(seat), perf_counter()
                moves[seat] = bot.decide(game, view, memories[seat], seed, len(match.steps))
                seconds[seat] += perf_counter() - began
        match = match.play(moves).deal(seed)
    return Bout(match, tuple(seconds))


def bouts(game: AnyGame, bots: Sequence[Bot], games: int, seed: int, first: int = 0) -> Iterator[Bout]:
    """The matches of a series, from a multiple of MEMORY_SPAN on. One seed gives the same deals whoever plays them."""
    memories: list[Memory] = []
    for number in range(first, first + games):
        if number % MEMORY_SPAN == 0:
            memories = [bot.meet(tuple(seat for seat, other in enumerate(bots) if other is not bot)) for bot in bots]
        bout = play(game, bots, memories, stream(seed, "game", number).getrandbits(63))
        memories = [bot.learn(bout.match, seat, memories[seat]) for seat, bot in enumerate(bots)]
        yield bout


def mean_and_error(samples: Sequence[float]) -> tuple[float, float | None]:
    return fmean(samples), stdev(samples) / sqrt(len(samples)) if len(samples) > 1 else None
