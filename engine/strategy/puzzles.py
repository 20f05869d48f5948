"""Four choices in the row games, each weighed by playing it out against many guesses at the other hands."""

from functools import cache
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from ..bots.simple import greedy_move
from ..game import Event, Lay, Move, View
from ..games.circle import Circle
from ..games.rows import RowGame, Rows
from ..games.table import Pile, Seating, Table
from ..lessons.positions import table
from ..lessons.scene import YOU
from ..match import Match, stream
from ..solver.rows.position import unseen_cards
from ..solver.rows.search import WORK, Search

HELD = 4  # cards in every hand
FATE_WORLDS = 4000


class RowsEnding(Rows, frozen=True):
    hand_size = HELD


class CircleEnding(Circle, frozen=True):
    hand_size = HELD


class Puzzle(Struct, frozen=True):
    game: RowGame
    view: View[Table]  # its choices are those on offer
    by_risk: bool = False  # the question is which card is safest now, not which does best by the end


def _card_puzzle(rows: str, hand: str, *, by_risk: bool) -> Puzzle:
    game = RowsEnding(deals=1)
    return Puzzle(game, game.view(table(game, rows, hand=hand).state, YOU), by_risk)


def _match_puzzle(rows: str, hand: str) -> Puzzle:
    """Both halves go on one row, or stay in the hand."""
    game = CircleEnding(matchsticks=True)
    view = game.view(table(game, rows, hand=hand, piles=[Pile(own_head=True, own_stick=True)]).state, YOU)
    lays = (*(Lay(row, row) for row in range(game.row_count)), Lay())
    return Puzzle(game, replace(view, board=replace(view.board, phase="match", turn=YOU), choices=lays))


PUZZLES = {
    "gaps": _card_puzzle("3 9 | 14 22 25 30 | 81 84 | 88 95 97", "31 41 56 79", by_risk=True),
    "full": _card_puzzle("3 9 12 | 14 20 22 25 30 | 81 84 | 93 96", "31 41 56 79", by_risk=True),
    "purpose": _card_puzzle("34 | 43 51 58 85 | 70 87 92 94 | 46 98 99", "1 35 60 75", by_risk=False),
    "matchstick": _match_puzzle(
        "AC | 2D 2H 3D 3H 4D | 4S 5C 6D 6H 6S | 8H | 9C 9D | 7S 8C 8S 9S 10S | QD | KH", "AS 7C QS KS"
    ),
}


class Worth(Struct, frozen=True):
    """What a move brings on average."""

    score: float  # by the end of the deal
    error: float  # its standard error
    risk: float | None  # of collecting a row in this turn; None for a match


class Weighing(Struct, frozen=True):
    worths: dict[Move, Worth]
    best: Move
    play_outs: int  # of each move


@cache
def weigh(puzzle: Puzzle) -> Weighing:
    game, moves = puzzle.game, puzzle.view.choices
    search = Search(game, puzzle.view, {}, stream("puzzle"))
    points = search.trial(moves, WORK).points
    cards = [move for move in moves if isinstance(move, int)]
    risks: dict[Move, float] = {}
    if cards:
        risks = {card: fate.risk for card, fate in zip(cards, search.fates(cards, FATE_WORLDS), strict=True)}
    sign = 1 if game.high_wins else -1
    worths = {
        move: Worth(sign * float(each.mean()), float(each.std()) / len(each) ** 0.5, risks.get(move))
        for move, each in zip(moves, points, strict=True)
    }
    best = min(risks, key=risks.__getitem__) if puzzle.by_risk else moves[int(points.mean(axis=1).argmax())]
    return Weighing(worths, best, points.shape[1])


def try_out(puzzle: Puzzle, move: Move, shuffle: int) -> list[Event[Any]]:
    """The move and the turn that it is meant for, against one deal of the other hands."""
    game, view = puzzle.game, puzzle.view
    cards = stream("puzzle", shuffle).sample(unseen_cards(game, view).tolist(), HELD * (game.seats - 1))
    others = (tuple(sorted(cards[first : first + HELD])) for first in range(0, len(cards), HELD))
    match = Match(game, Seating(view.board, (view.hand, *others)))
    while not match.board.plays or match.board.phase != "card":
        moves = [greedy_move(game, match.view(seat)) if due else None for seat, due in enumerate(match.choices)]
        match = match.play(moves if match.steps else [move, *moves[1:]])
    return [event for step in match.steps for event in step.events]
