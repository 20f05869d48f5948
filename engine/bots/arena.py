"""Series of games between opponents."""

from collections.abc import Iterator, Sequence
from math import sqrt
from statistics import fmean, stdev
from time import perf_counter

from msgspec import Struct

from ..game import AnyGame, Move, Progress, Refusal
from ..match import Match, stream
from .bot import Bot, Memory

MEMORY_SPAN = 20  # games, after which every memory is wiped


class Bout(Struct, frozen=True):
    """A finished match, and how long each seat thought in it."""

    match: Match
    seconds: tuple[float, ...]


class Standing(Struct, frozen=True):
    """One seat's results. An `_error` is a standard error, None after a single game."""

    wins: float  # the share of games won alone
    wins_error: float | None
    shared: float  # the share of games drawn, or won together with others
    score: float
    score_error: float | None
    ms_per_move: float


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


def bouts(game: AnyGame, bots: Sequence[Bot], games: int, seed: int) -> Iterator[Bout]:
    """The matches of a series. One seed gives the same deals whoever plays them."""
    memories: list[Memory] = []
    for number in range(games):
        if number % MEMORY_SPAN == 0:
            memories = [bot.meet(tuple(seat for seat, other in enumerate(bots) if other is not bot)) for bot in bots]
        bout = play(game, bots, memories, stream(seed, "game", number).getrandbits(63))
        memories = [bot.learn(bout.match, seat, memories[seat]) for seat, bot in enumerate(bots)]
        yield bout


def mean_and_error(samples: Sequence[float]) -> tuple[float, float | None]:
    return fmean(samples), stdev(samples) / sqrt(len(samples)) if len(samples) > 1 else None


def series(
    game: AnyGame, bots: Sequence[Bot], games: int, seed: int = 0, progress: Progress | None = None
) -> tuple[Standing, ...]:
    """Play one game or more, one opponent a seat. `progress` is told the share that is done after each."""
    if len(bots) != game.seats:
        raise Refusal("entries", found=len(bots), seats=game.seats)
    play(game, bots, [None] * game.seats, seed)  # untimed: compiles and loads what the opponents need
    outcomes, seconds, moves = [], [0.0] * game.seats, [0] * game.seats
    for done, bout in enumerate(bouts(game, bots, games, seed), 1):
        outcomes.append(bout.match.outcome)
        for seat in range(game.seats):
            seconds[seat] += bout.seconds[seat]
            moves[seat] += sum(step.moves[seat] is not None for step in bout.match.steps)
        if progress:
            progress(done / games)
    return tuple(
        Standing(
            *mean_and_error([outcome.winners == (seat,) for outcome in outcomes]),
            fmean(seat in outcome.winners and len(outcome.winners) > 1 for outcome in outcomes),
            *mean_and_error([outcome.scores[seat] for outcome in outcomes]),
            1000 * seconds[seat] / moves[seat],
        )
        for seat in range(game.seats)
    )
