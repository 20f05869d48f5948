"""A series of matches and its standings. It is played in blocks that share no memory, so any core can take one."""

import pickle
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import redirect_stdout
from functools import cache
from statistics import fmean
from typing import NamedTuple

from msgspec import Struct

from ..bots.arena import MEMORY_SPAN, Bout, bouts, mean_and_error, play
from ..game import AnyGame, Pictured, Progress, Refusal
from ..match import Match
from ..text.catalogue import text
from ..variants import variant_of
from .own_bots import BotFault
from .seating import Contestant, name_of, opponent, seated


class Standing(Struct, frozen=True):
    """One seat's results. An `_error` is a standard error, None after a single game."""

    bot: str
    wins: float  # the share of games won alone
    wins_error: float | None
    shared: float  # the share of games drawn, or won together with others
    score: float  # the mean
    score_error: float | None
    ms_per_move: float


class Standings(Pictured, frozen=True):
    games: int
    seats: tuple[Standing, ...]

    def __str__(self) -> str:
        width = max(8, *(len(each.bot) for each in self.seats))

        def line(seat: int, own: Standing) -> str:
            wins = f"{own.wins:6.1%} ± {own.wins_error or 0:.1%}"
            score = f"{own.score:6.2f} ± {own.score_error or 0:.2f}"
            facts = {"bot": own.bot.ljust(width), "wins": wins, "score": score, "ms": own.ms_per_move}
            return text()("command.standing", seat=seat, **facts)

        return "\n".join(line(seat, own) for seat, own in enumerate(self.seats))


class _Scoreline(NamedTuple):
    """All that the standings need of a match. The last three are by seat."""

    winners: tuple[int, ...]
    scores: tuple[float, ...]
    seconds: tuple[float, ...]
    moves: tuple[int, ...]


def _check(game: AnyGame, contestants: Sequence[Contestant], games: int) -> None:
    if len(contestants) != game.seats:
        raise Refusal("seats", found=len(contestants), seats=game.seats)
    if games < 1:
        raise Refusal("no_games")
    for name in contestants:
        if isinstance(name, str):
            variant_of(game).check_opponent(name)


def _bouts(game: AnyGame, contestants: Sequence[Contestant], numbers: range, seed: int) -> Iterator[Bout]:
    number = numbers.start
    try:
        for bout in bouts(game, seated(game, contestants), len(numbers), seed, numbers.start):
            yield bout
            number += 1
    except BotFault as fault:
        where = text()("python.in_game", number=number + 1, seed=seed, position=fault.where).strip()
        raise BotFault(fault.what, fault.line, where, number) from fault.__cause__


def matches(game: AnyGame, contestants: Sequence[Contestant], games: int = 1, seed: int = 0) -> Iterator[Match]:
    """The matches of the series with these arguments, one after another."""
    _check(game, contestants, games)
    return (bout.match for bout in _bouts(game, contestants, range(games), seed))


@cache
def _warm_up(game: AnyGame, names: tuple[str, ...]) -> None:
    """An untimed match, which compiles and loads what these opponents need."""
    play(game, [opponent(game, name) for name in names], [None] * game.seats, 0)


def _block(game: AnyGame, contestants: Sequence[Contestant], numbers: range, seed: int) -> Iterator[_Scoreline]:
    _warm_up(game, tuple(each if isinstance(each, str) else variant_of(game).gentlest for each in contestants))
    for bout in _bouts(game, contestants, numbers, seed):
        outcome, steps = bout.match.outcome, bout.match.steps
        moves = tuple(sum(step.moves[seat] is not None for step in steps) for seat in range(game.seats))
        yield _Scoreline(outcome.winners, outcome.scores, bout.seconds, moves)


def _block_apart(game: AnyGame, packed: bytes, numbers: range, seed: int) -> list[_Scoreline]:
    """With its own copy of the contestants, so that what they keep in globals cannot depend on the core."""
    with redirect_stdout(sys.stderr):
        return list(_block(game, pickle.loads(packed), numbers, seed))


def _on_cores(
    game: AnyGame, contestants: Sequence[Contestant], games: int, seed: int, cores: int | None
) -> Iterator[_Scoreline]:
    import cloudpickle
    import joblib

    try:
        packed = cloudpickle.dumps(contestants)
    except (TypeError, pickle.PicklingError) as error:
        raise Refusal("not_copied", cause=str(error)) from None
    blocks = [range(games)[first : first + MEMORY_SPAN] for first in range(0, games, MEMORY_SPAN)]
    pool = joblib.Parallel(min(cores or joblib.cpu_count(), len(blocks)), return_as="generator")
    try:
        for block in pool(joblib.delayed(_block_apart)(game, packed, numbers, seed) for numbers in blocks):
            yield from block
    except BotFault as fault:  # a copy does not know its source, so the original is made to fail here
        list(_bouts(game, contestants, blocks[fault.game // MEMORY_SPAN], seed))
        raise


def _standing(name: str, seat: int, lines: Sequence[_Scoreline]) -> Standing:
    return Standing(
        name,
        *mean_and_error([line.winners == (seat,) for line in lines]),
        fmean(seat in line.winners and len(line.winners) > 1 for line in lines),
        *mean_and_error([line.scores[seat] for line in lines]),
        1000 * sum(line.seconds[seat] for line in lines) / sum(line.moves[seat] for line in lines),
    )


def series(
    game: AnyGame,
    contestants: Sequence[Contestant],
    games: int = 100,
    seed: int = 0,
    *,
    cores: int | None = 1,
    progress: Progress | None = None,
) -> Standings:
    """Play so many matches, with one contestant in each seat. Every memory is wiped after each twenty.

    With more `cores`, or None for all, copies of the contestants play in other processes. `progress` is told the share
    that is done.
    """
    _check(game, contestants, games)
    played: Iterable[_Scoreline] = (
        _block(game, contestants, range(games), seed)
        if cores == 1
        else _on_cores(game, contestants, games, seed, cores)
    )
    lines = []
    for line in played:
        lines.append(line)
        if progress:
            progress(len(lines) / games)
    return Standings(games, tuple(_standing(name_of(each), seat, lines) for seat, each in enumerate(contestants)))
