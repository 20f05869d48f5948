"""Names the habits that the other seats' cards have shown. A finished deal shows every card that was passed over."""

from collections.abc import Sequence
from typing import get_args

from ..bots.simple import greedy_card
from ..game import View
from ..games.rows import RowGame
from ..games.table import Pile, ShownCard, Table
from .rows_claims import RowHabit, Way

RUN = 7  # cards in rising or falling order; chance gives that once in 2,520 hands
NEARLY_ALWAYS = 0.85


def _greedy_share(game: RowGame, hands: Sequence[Sequence[ShownCard]]) -> float:
    hits = []
    for plays in hands:
        for index, play in enumerate(plays[:-1]):
            held = tuple(sorted(later.card for later in plays[index:]))
            hits.append(greedy_card(game, View(0, held, Table(play.rows, (Pile(),)), held)) == play.card)
    return sum(hits) / len(hits) if len(hits) >= RUN else 0.0


def _way(game: RowGame, table: Table, seat: int) -> Way | None:
    finished = [[play for play in deal.plays if play.seat == seat] for deal in table.past]
    begun = [[play for play in table.plays if play.seat == seat]] if table.playing else []
    runs = [[play.card for play in plays] for plays in finished + begun]
    if sum(map(len, runs)) >= RUN:
        if all(run == sorted(run, reverse=True) for run in runs):
            return "highest"
        if all(run == sorted(run) for run in runs):
            return "lowest"
    return "greedy" if _greedy_share(game, finished) >= NEARLY_ALWAYS else None


def habits_seen(game: RowGame, table: Table, seat: int) -> list[RowHabit]:
    ways = {other: _way(game, table, other) for other in range(game.players) if other != seat}
    return [
        RowHabit(seats, way) for way in get_args(Way) if (seats := tuple(each for each in ways if ways[each] == way))
    ]
