"""Eight rows round a ring. A phone is too narrow for that, so there the ring is unrolled."""

from math import cos, sin, sqrt, tau
from typing import Any

from engine.cards import SUIT as RANKS
from engine.cards import is_red, rank_of, suit_of
from engine.game import Event
from engine.games.rows import FULL
from engine.games.table import Table
from pages.boards import faces
from pages.boards.canvas import FAINT, INK, PAPER, RED, Canvas, oval_outline
from pages.boards.painter import WIDE
from pages.boards.rows import SULPHUR, WOOD, RowsLayout, RowsPainter, RowStrip, grid

ACROSS, DOWN = 132, 158  # the ring's half-axes
ARROW = "#9cc2ae"


class CirclePainter(RowsPainter):
    def plan(self) -> RowsLayout:
        if self.viewpoint.narrow:
            plan = super().plan()
            (x, top), (_, bottom) = plan.lanes[0].badge, plan.lanes[-1].badge
            plan.canvas.path(f"M{x},{top}V{bottom}", line=FAINT, weight=3)
            return plan
        canvas, x, y = Canvas(WIDE, 340), WIDE / 2, 164.0
        canvas.path(oval_outline(x, y, ACROSS, DOWN), "rgba(0,0,0,0.14)", FAINT, 3)
        canvas.word(x, y - DOWN + 1, "▶\ufe0e", 15, ARROW)
        canvas.word(x, y + DOWN, "◀\ufe0e", 15, ARROW)
        lanes = []
        for side in (1, -1):  # clockwise: down the right, up the left
            for drop in (-126, -42, 42, 126):
                badge = (x + side * ACROSS * sqrt(1 - (drop / DOWN) ** 2), y + side * drop)
                places = [(badge[0] + side * (41 + 45 * place), badge[1]) for place in range(FULL + 1)]
                lanes.append(RowStrip(badge, places, (places[1][0], badge[1] + 39)))
        seats = self.game.seats
        return RowsLayout(
            canvas, grid(seats, 2 if seats <= 4 else 3, (x, y - 8), 76 if seats <= 4 else 62, 88), lanes, 42, 58
        )

    def cover(self, board: Table, event: Event[Any]) -> Canvas:
        plan = RowsLayout(Canvas(360, 342), [], [], 50, 68)
        canvas, x, y = plan.canvas, 180, 171
        canvas.path(oval_outline(x, y, 124, 124), "rgba(0,0,0,0.14)", FAINT, 3)
        for index, row in enumerate(board.rows):
            angle = tau * index / len(board.rows)
            self.card(plan, (x + 124 * sin(angle), y - 124 * cos(angle)), row.cards[-1])
        if self.game.matchsticks:
            canvas.stroke([(x - 40, y + 48), (x - 8, y - 36)], WOOD, 11)
            canvas.stroke([(x + 14, y - 34), (x + 42, y + 48)], WOOD, 11)
            canvas.dot(x - 7, y - 39, 25, SULPHUR)
        else:
            canvas.word(x - 30, y, "♠", 64, INK)
            canvas.word(x + 30, y, "♥", 64, SULPHUR)
        return canvas

    def paint(self, card: int) -> tuple[str, str, str]:
        return PAPER, RED if is_red(card) else INK, self.t.number(self.game.points(card), signed=True)

    def face(self, card: int, seat: int) -> str:
        return faces.suited(rank_of(card), suit_of(card), self.t(RANKS.label(rank_of(card))), self.paint(card)[2])
