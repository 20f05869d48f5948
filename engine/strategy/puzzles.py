"""Four choices in the row games, and the gaps that decide them."""

from functools import cache

from msgspec import Struct
from msgspec.structs import replace

from ..game import Hand, Lay, View
from ..games.circle import Circle
from ..games.rows import FULL, RowGame, Rows, row_for
from ..games.table import Pile, Table
from ..lessons.positions import table
from ..lessons.scene import YOU

HELD = 4  # cards in every hand


class RowsEnding(Rows, frozen=True):
    hand_size = HELD


class CircleEnding(Circle, frozen=True):
    hand_size = HELD


class Puzzle(Struct, frozen=True):
    game: RowGame
    view: View[Table]  # its choices are those on offer
    counted: int | None = None  # the card whose gap is counted first
    by_risk: bool = False  # the question is which card is safest now, not which does best by the end


def card_puzzle(rows: str, hand: str, counted: int | None = None, *, by_risk: bool = False, players: int = 4) -> Puzzle:
    game = RowsEnding(players, deals=1)
    return Puzzle(game, game.view(table(game, rows, hand=hand).state, YOU), counted, by_risk)


def _match_puzzle(rows: str, hand: str, counted: str) -> Puzzle:
    """Both halves go on one of the full rows."""
    game = CircleEnding(matchsticks=True)
    view = game.view(table(game, rows, hand=hand, piles=[Pile(own_head=True, own_stick=True)]).state, YOU)
    lays = tuple(Lay(index, index) for index, row in enumerate(view.board.rows) if len(row.cards) == FULL)
    board = replace(view.board, phase="match", turn=YOU)
    return Puzzle(game, replace(view, board=board, choices=lays), game.deck.card[counted])


PUZZLES = {
    "gaps": card_puzzle("3 9 | 14 22 25 30 | 81 84 | 88 95 97", "31 41 56 79", 41, by_risk=True),
    "full": card_puzzle("3 9 12 | 14 20 22 25 30 | 81 84 | 93 96", "31 41 56 79", 56, by_risk=True),
    "purpose": card_puzzle("34 | 43 51 58 85 | 70 87 92 94 | 46 98 99", "1 35 60 75"),
    "matchstick": _match_puzzle(
        "AC | 2D 2H 3D 3H 4D | 4S 5C 6D 6H 6S | 8H | 9C 9D | 7S 8C 8S 9S 10S | QD | KH", "AS 7C QS KS", "7C"
    ),
}


@cache
def unseen(puzzle: Puzzle) -> Hand:
    return puzzle.game.unseen(puzzle.view)


class Gap(Struct, frozen=True):
    """Between a card and the end of the row that it belongs in."""

    card: int
    end: int
    fitting: Hand  # the unseen cards between the two
    room: int  # free places in the row


def gap_below(puzzle: Puzzle, card: int) -> Gap:
    board = puzzle.view.board
    row = board.rows[row_for(card, board.ends, puzzle.game.wrap)].cards
    return Gap(card, row[-1], tuple(each for each in unseen(puzzle) if row[-1] < each < card), FULL - len(row))
