"""A board as it stands: scenery, pieces and a few words. It becomes a plotly figure or a still picture.

Plotly places a ready picture many times faster than it draws a shape or a text. So all that never moves is one
picture, each piece is another, and the table lays the words over the figure. A piece glides to wherever its name is
next.
"""

from collections.abc import Callable
from typing import Any, NamedTuple

from .drawing import CHALK, CLEAR, Drawing, Picture

SCENERY, UNDER, CARDS, OVER = range(4)  # layers, from the felt upwards

Figure = dict[str, Any]


class Area(NamedTuple):
    """A box about its centre."""

    x: float
    y: float
    w: float
    h: float


class Plate(NamedTuple):
    """Where a seat's name and score stand."""

    area: Area
    type_size: float


class Canvas:
    def __init__(self, width: float, height: float, scenery: Picture | None = None) -> None:
        self.width, self.height = width, height
        self.pieces: dict[str, tuple[float, float, float, float, Picture]] = {}
        self.words: list[tuple[int, int, str, float, str]] = []
        self.plates: dict[int, Plate] = {}  # by seat
        self.rows: list[Area] = []  # where each row can be tapped
        if scenery:
            self.piece("scenery", width / 2, height / 2, width, height, scenery, SCENERY)

    def piece(self, name: str, x: float, y: float, w: float, h: float, picture: Picture, layer: int = CARDS) -> None:
        """About its centre. No two pieces may have the same place and size."""
        self.pieces[f"{layer}-{name}"] = round(x - w / 2), round(y - h / 2), round(w), round(h), picture

    def lift(self, name: str, layer: int = CARDS) -> Area:
        """Take a piece off, and say where it lay."""
        left, top, w, h, _ = self.pieces.pop(f"{layer}-{name}")
        return Area(left + w / 2, top + h / 2, w, h)

    def word(self, x: float, y: float, text: str, size: float, colour: str = CHALK) -> None:
        """Plain text about its centre, over all pieces."""
        self.words.append((round(x), round(y), text, size, colour))

    def figure(self, address: Callable[[Picture], str] = str) -> Figure:
        """The pieces, keyed by layer and name instead of listed, so that the change to the next figure is small."""
        return {
            "data": [],
            "layout": {
                "width": self.width,
                "height": self.height,
                "margin": {"l": 0, "r": 0, "t": 0, "b": 0},
                "xaxis": {"visible": False, "fixedrange": True, "range": (0, self.width)},
                "yaxis": {"visible": False, "fixedrange": True, "range": (self.height, 0)},
                "paper_bgcolor": CLEAR,
                "plot_bgcolor": CLEAR,
                "hovermode": False,
                "dragmode": False,
                "template": {"layout": {"imagedefaults": {"xref": "x", "yref": "y", "layer": "below"}}},
                "images": {
                    name: {"x": left, "y": top, "sizex": w, "sizey": h, "source": address(picture)}
                    for name, (left, top, w, h, picture) in self.pieces.items()
                },
            },
        }

    def picture(self, captions: dict[int, str] | None = None) -> Picture:
        """For where a live board is not needed. `captions` stand on the seats' plates."""
        drawing = Drawing(self.width, self.height)
        for name in sorted(self.pieces, key=lambda name: name[0]):
            left, top, w, h, picture = self.pieces[name]
            drawing.image(left + w / 2, top + h / 2, w, h, picture)
        for x, y, text, size, colour in self.words:
            drawing.word(x, y, text, size, colour)
        for seat, caption in (captions or {}).items():
            area, size = self.plates[seat]
            drawing.word(area.x, area.y, caption, min(size * 1.3, 1.8 * area.w / len(caption)))
        return drawing.picture()
