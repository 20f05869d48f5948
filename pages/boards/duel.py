"""What the pitch and the track share: two suits, and the two cards of the last clash."""

from typing import Any, TypeVar

from engine.cards import CLUBS, HEARTS, SUIT
from engine.game import Event, Hand, View
from engine.games.clash import Duel
from pages.boards import faces
from pages.boards.canvas import CHALK, GOLD, Canvas
from pages.boards.painter import NARROW, WIDE, G, Painter

D = TypeVar("D", bound=Duel)
SUITS = (HEARTS, CLUBS)
Field = tuple[float, float, float, float]  # left, top, right, bottom


class DuelPainter(Painter[G, D]):
    @property
    def sides(self) -> tuple[int, int]:
        """The seats, left one first."""
        return self.viewpoint.seat, 1 - self.viewpoint.seat

    def table(self, board: D, event: Event[Any] | None, depth: float) -> tuple[Canvas, Field]:
        """A canvas with the last clash on it, and the room left for the field (`depth` high on a phone)."""
        narrow = self.viewpoint.narrow
        canvas = Canvas(NARROW, depth + 132) if narrow else Canvas(WIDE, 340)
        places = ((128, depth + 58), (232, depth + 58)) if narrow else ((58, 160), (WIDE - 58, 160))
        w, h = (70, 98) if narrow else (95, 133)
        cards = board.clashes[-1] if event and board.clashes else None
        winner = getattr(event, "seat", None)
        for seat, (x, y) in zip(self.sides, places, strict=True):
            if seat == winner:
                canvas.box(x, y, w + 6, h + 6, GOLD, GOLD, 3)
            if cards:
                canvas.image(x, y, w, h, self.face(cards[seat], seat), f"{seat}:{len(board.clashes)}:{cards[seat]}")
            else:
                canvas.image(x, y, w, h, faces.back())
            name = ("★ " if seat == winner else "") + self.viewpoint.name(seat, 11)
            canvas.word(x, y + h / 2 + 15, name, 15, GOLD if seat == winner else CHALK)
        return canvas, (2, 2, NARROW - 2, depth) if narrow else (120, 6, WIDE - 120, 334)

    def seat_note(self, board: D, seat: int) -> str:
        return " ".join(self.t(SUIT.label(card)) for card in board.hands[seat])

    def face(self, card: int, seat: int) -> str:
        return faces.suited(card, SUITS[seat], self.t(SUIT.label(card)))

    def slots(self, view: View[D]) -> Hand:
        return SUIT.cards

    def spent(self, board: D) -> list[tuple[str, int, Hand]]:
        return [
            (self.viewpoint.name(seat), seat, tuple(card for card in SUIT.cards if card not in board.hands[seat]))
            for seat in self.sides
        ]
