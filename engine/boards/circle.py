"""Eight rows round a ring. On an upright screen the ring is thin, with all the rows on its right."""

from functools import cache
from math import cos, sin, tau
from typing import Any

from ..cards import SUIT as RANKS
from ..cards import is_red, rank_of, suit_of
from ..game import Event
from ..games.table import Pile, Table
from ..text.catalogue import Text
from . import faces, layouts, tokens
from .canvas import Canvas
from .drawing import FAINT, INK, Drawing, Picture, oval_outline
from .layouts import RowsLayout
from .rows import RowsPainter


@cache
def _face(t: Text, card: int, points: int, squat: bool) -> Picture:
    return faces.scoring(suit_of(card), t(RANKS.label(rank_of(card))), t.number(points, signed=True), squat=squat)


class CirclePainter(RowsPainter):
    def layout(self) -> RowsLayout:
        seats = self.game.seats
        return layouts.upright(seats, self.game.row_count, True) if self.viewpoint.upright else layouts.ring(seats)

    def face(self, card: int, seat: int) -> Picture:
        return _face(self.t, card, self.game.points(card), False)

    def row_face(self, card: int) -> Picture:
        return _face(self.t, card, self.game.points(card), self.viewpoint.upright)

    def card_sums(self, pile: Pile) -> dict[str, str]:
        red = self.game.total(tuple(filter(is_red, pile.cards)))
        sums = {"board.black": pile.points - red, "board.red": red}
        return {self.t(key): self.t.number(total, signed=True) for key, total in sums.items()}

    def cover(self, board: Table, event: Event[Any]) -> Canvas:
        drawing, x, y = Drawing(360, 342), 180, 171
        drawing.path(oval_outline(x, y, 124, 124), "rgba(0,0,0,0.14)", FAINT, 3)
        for index, row in enumerate(board.rows):
            angle = tau * index / len(board.rows)
            drawing.image(x + 124 * sin(angle), y - 124 * cos(angle), 55, 77, self.face(row.cards[-1], 0))
        for side, suit, colour in ((-1, "♠", INK), (1, "♥", tokens.SULPHUR)):
            if self.game.matchsticks:
                drawing.image(x + side * 24, y, 35, 110, tokens.half_match(side < 0))
            else:
                drawing.word(x + side * 30, y, suit, 70, colour)
        return Canvas(drawing.width, drawing.height, drawing.picture())
