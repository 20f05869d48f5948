"""A game's things in plain words, with the seats called by their numbers."""

from typing import Any

from ..boards.painter import AnyPainter, Viewpoint
from ..boards.presentation import painter_for
from ..game import AnyGame, View
from ..notation import write_move
from ..text.catalogue import text
from ..text.narration import Cast


def plain_painter(game: AnyGame) -> AnyPainter:
    return painter_for(game, Viewpoint(text(), Cast.numbered(game.seats), ("",) * game.seats))


def position(game: AnyGame, view: View[Any]) -> str:
    hand, choices = (", ".join(str(write_move(game, move)) for move in moves) for moves in (view.hand, view.choices))
    board = plain_painter(game).describe(view.board)
    return text()("python.position", seat=view.seat, board=board, hand=hand or "–", choices=choices)
