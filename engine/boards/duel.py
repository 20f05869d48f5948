"""What the pitch and the track share: two suits, the cards of the last clash, and those that are left."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import Any, TypeVar

from ..cards import CLUBS, HEARTS, SUIT
from ..coach.advice import Highlight
from ..game import Event, Hand, Move, View
from ..games.clash import Duel
from . import faces, tokens
from .canvas import OVER, UNDER, Area, Canvas, Plate
from .drawing import INK, SHADE, Drawing, Picture
from .painter import DEEP, NARROW, WIDE, G, Painter

D = TypeVar("D", bound=Duel)
SUITS = (HEARTS, CLUBS)
LEFT_OVER = "left"  # begins the names of the small cards
SIDE = 134  # the width of a seat beside a wide field
BELOW = 178  # the height of the seats under an upright one

Field = tuple[float, float, float, float]  # left, top, right, bottom
Scenery = Callable[[float, float, Field], Picture]  # from the board's width and height, and its field


@cache
def _places(width: float, height: float, columns: int, size: tuple[float, float]) -> Picture:
    drawing = Drawing(width, height)
    for index in range(len(SUIT.cards)):
        line, column = divmod(index, columns)
        drawing.box((column + 0.5) * width / columns, (line + 0.5) * (size[1] + 2), *size, SHADE)
    return drawing.picture()


class DuelPainter(Painter[G, D]):
    @property
    def sides(self) -> tuple[int, int]:
        """The seats, left one first."""
        return self.viewpoint.seat, 1 - self.viewpoint.seat

    def table(
        self, board: D, event: Event[Any] | Move | None, depth: float, scenery: Scenery | None = None
    ) -> tuple[Canvas, Field]:
        """A canvas with both seats on it, and the room left for the field, which is `depth` high if upright.

        The cards of the last clash lie face up, unless there is neither an event nor a card that is being tried.
        """
        upright = self.viewpoint.upright
        width, height = (NARROW, depth + BELOW) if upright else (WIDE, DEEP)
        field = (1, 1, NARROW - 1, depth) if upright else (SIDE + 6, 2, WIDE - SIDE - 6, DEEP - 2)
        canvas = Canvas(width, height, scenery(width, height, field) if scenery else None)
        clash = board.clashes[-1] if event and board.clashes else None
        for seat, side in zip(self.sides, (-1, 1), strict=True):
            if upright:
                plate = Plate(Area(NARROW / 2 + side * 91, depth + 28, 176, 46), 15)
                card = Area(NARROW / 2 + side * 40, depth + 114, 70, 98)
                rest = Area(NARROW / 2 + side * 130, depth + 116, 96, 120)
            else:
                x = WIDE / 2 + side * (WIDE - SIDE) / 2
                plate, card, rest = Plate(Area(x, 36, SIDE - 2, 68), 19), Area(x, 166, 110, 154), Area(x, 320, 130, 111)
            canvas.plates[seat] = plate
            if seat == getattr(event, "seat", None):
                canvas.piece(f"won{seat}", card.x, card.y, card.w + 10, card.h + 10, tokens.glow(120, 164), UNDER)
            if clash:
                canvas.piece(f"card{seat}-{len(board.clashes)}-{clash[seat]}", *card, self.face(clash[seat], seat))
            else:
                canvas.piece(f"back{seat}", *card, faces.back())
            if not (upright and self.viewpoint.shows_hand and seat == self.viewpoint.seat):
                self._left_over(canvas, rest, seat, board.hands[seat], 4 if upright else 5)
        return canvas, field

    def _left_over(self, canvas: Canvas, area: Area, seat: int, hand: Hand, columns: int) -> None:
        """A seat's cards in small, each in a place of its own."""
        across, down = area.w / columns, area.h / -(-len(SUIT.cards) // columns)
        left, top = area.x + (across - area.w) / 2, area.y + (down - area.h) / 2
        size = (down - 2) / 1.4, down - 2
        canvas.piece(f"{LEFT_OVER}{seat}", *area, _places(area.w, area.h, columns, size), UNDER)
        for card in hand:
            line, column = divmod(card - 1, columns)
            x, y = left + column * across, top + line * down
            canvas.piece(f"{LEFT_OVER}{seat}-{card}", x, y, *size, self._small(card, seat))

    def point_out(self, canvas: Canvas, board: D, marks: Sequence[Highlight], best: Move | None) -> None:
        """The opponent's likely card lies face up, with a question mark."""
        other = self.sides[1]
        if replies := [mark.reply for mark in marks if mark.reply]:
            x, y, w, h = canvas.lift(f"back{other}")
            canvas.piece("guess", x, y, w, h, self.face(replies[-1], other))
            canvas.piece("guessed", x, y, w + 10, h + 10, tokens.glow(120, 164), UNDER)
            canvas.piece("doubt", x + w * 0.3, y - h * 0.36, w * 0.36, w * 0.36, tokens.tag("?", INK), OVER)

    def _small(self, card: int, seat: int) -> Picture:
        return faces.small(SUITS[seat], self.label(card))

    def cover(self, board: D, event: Event[Any]) -> Canvas:
        """The field, with the two cards lying on its edge."""
        whole, rise = super().cover(board, event), 90
        canvas = Canvas(whole.width, whole.height - rise - 10)
        for name, (left, top, w, h, picture) in whole.pieces.items():
            if "card" in name:
                canvas.piece(name, left + w / 2, top + h / 2 - rise, w, h, picture, OVER)
            elif "won" not in name and LEFT_OVER not in name:
                canvas.pieces[name] = left, top, w, h, picture
        return canvas

    def supplies(self) -> list[Picture]:
        return [tokens.glow(120, 164), *(self.face(card, seat) for seat in (1, 0) for card in SUIT.cards)]

    def seat_note(self, board: D, seat: int) -> str:
        return self.t("board.still_holds", cards=" ".join(map(self.label, board.hands[seat])))

    def face(self, card: int, seat: int) -> Picture:
        return faces.suited(card, SUITS[seat], self.label(card))

    def slots(self, view: View[D]) -> Hand:
        return SUIT.cards

    def spent(self, board: D) -> list[tuple[str, int, Hand]]:
        return [
            (self.viewpoint.name(seat), seat, tuple(card for card in SUIT.cards if card not in board.hands[seat]))
            for seat in self.sides
        ]
