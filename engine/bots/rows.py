"""The row games' searching opponents."""

from random import Random

import msgspec

from ..game import Progress, View
from ..games.circle import Circle
from ..games.rows import RowGame, Rows
from ..games.table import Table
from ..match import Match
from ..solver.rows import habits
from ..solver.rows.habits import SeatHabits
from ..solver.rows.search import Search, flat_points
from .bot import Bot, Memory, Odds
from .simple import RANDOM, greedy_move

FLAT_PLAY_OUTS = 800


def _flat(game: RowGame, view: View[Table], memory: Memory, rng: Random) -> Odds:
    if view.board.phase != "card" or len(view.hand) == 1:
        return {greedy_move(game, view): 1.0}
    points = flat_points(game, view, FLAT_PLAY_OUTS, rng)
    return {view.hand[points.index(max(points))]: 1.0}


def _clumsy(game: RowGame, view: View[Table], memory: Memory, rng: Random) -> Odds:
    """The card that `flat` likes least."""
    if view.board.phase != "card" or len(view.hand) == 1:
        return RANDOM.odds(game, view, memory, rng)
    points = flat_points(game, view, FLAT_PLAY_OUTS, rng)
    return {view.hand[points.index(min(points))]: 1.0}


def _recall(game: RowGame, memory: Memory) -> dict[int, SeatHabits]:
    """The memory holds notes on each other seat, for each game by name."""
    return msgspec.convert((memory or {}).get(game.name, {}), dict[int, SeatHabits], str_keys=True)


def _master(game: RowGame, view: View[Table], memory: Memory, rng: Random) -> Odds:
    if len(view.choices) == 1:
        return {view.choices[0]: 1.0}
    return {Search(game, view, _recall(game, memory), rng).ranked()[0]: 1.0}


def _learn(match: Match, seat: int, memory: Memory) -> Memory:
    game = match.game
    assert isinstance(game, RowGame)
    known = _recall(game, memory)
    notes = {
        other: habits.observe(game, other, known.get(other) or habits.unknown_player(game), match.board.past)
        for other in range(game.players)
        if other != seat
    }
    return (memory or {}) | {game.name: msgspec.json.decode(msgspec.json.encode(notes))}


CLUMSY = Bot(_clumsy)
FLAT = Bot(_flat)
MASTER = Bot(_master, _learn)


def _first_view(game: RowGame) -> View[Table]:
    return Match.begin(game).deal(seed=0).view(0)


def warm_up_guessing(game: RowGame) -> None:
    Search(game, _first_view(game), {}, Random(0)).worlds(1)


def warm_up_for(game: RowGame, progress: Progress) -> None:
    """Compile or load every kernel of these opponents and of the coach, for this number of rows."""
    for share, bot in ((0.1, FLAT), (0.8, MASTER)):
        progress(share)
        bot.decide(game, _first_view(game), None, seed=0, number=0)


def warm_up(progress: Progress) -> None:
    warm_up_for(Rows(), lambda share: progress(share / 2))
    warm_up_for(Circle(), lambda share: progress((1 + share) / 2))
