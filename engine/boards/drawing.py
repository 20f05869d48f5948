"""A still picture in pixels, y downwards, and the colours of the table.

One meaning a colour: gold is where to look, red is what costs points, and green is what earns them.
"""

from html import escape
from urllib.parse import quote

CHALK = "#f4f1e4"
FAINT = "rgba(255,255,255,0.28)"
SHADE = "rgba(0,0,0,0.2)"
CLEAR = "rgba(0,0,0,0)"
GOLD = "#ffd35c"
INK = "#1d2327"
RED = "#b81f2c"
PAPER = "#fffdf6"
LOSS, GAIN = "#ffc9bd", "#b0f5be"  # on the felt
SEAT_COLOURS = (
    "#5fb0ff",
    "#ff9f45",
    "#c79bff",
    "#ff9ecb",
    "#f4f1e4",
    "#4fd8e0",
    "#c9a27a",
    "#8c93ff",
    "#b0bec5",
    "#e86fe0",
)

Picture = str  # an SVG image, as a data address
Point = tuple[float, float]


def svg_uri(width: float, height: float, body: str) -> Picture:
    svg = f"<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 {width} {height}'>{body}</svg>"
    return "data:image/svg+xml," + quote(svg, safe=" '=:/,.()-")


def unpainted(text: str) -> str:
    """With suits and arrows that take the text's colour; a phone would make emoji of them."""
    return "".join(letter + "\ufe0e" if letter in "♥♦♠♣▶◀" else letter for letter in text)


class Drawing:
    """Each part lies over the earlier ones."""

    def __init__(self, width: float, height: float) -> None:
        self.width, self.height = width, height
        self._parts: list[str] = []

    def _shape(self, shape: str, fill: str, line: str, weight: float) -> None:
        edge = f" stroke='{line}' stroke-width='{weight:g}'" if line != CLEAR else ""
        self._parts.append(f"<{shape} fill='{fill}'{edge}/>")

    def path(self, outline: str, fill: str = CLEAR, line: str = CLEAR, weight: float = 1, dash: float = 0) -> None:
        ends = f"stroke-dasharray='{dash:g}'" if dash else "stroke-linecap='round'"
        self._shape(f"path d='{outline}' stroke-linejoin='round' {ends}", fill, line, weight)

    def box(self, x: float, y: float, w: float, h: float, fill: str, line: str = CLEAR, weight: float = 1) -> None:
        """A rounded box about its centre."""
        place = f"x='{x - w / 2:.1f}' y='{y - h / 2:.1f}' width='{w:.1f}' height='{h:.1f}'"
        self._shape(f"rect {place} rx='{min(6, w / 5):.0f}'", fill, line, weight)

    def dot(self, x: float, y: float, size: float, fill: str, line: str = CLEAR, weight: float = 2) -> None:
        self._shape(f"circle cx='{x:.1f}' cy='{y:.1f}' r='{size / 2:.1f}'", fill, line, weight)

    def word(self, x: float, y: float, text: str, size: float, colour: str = CHALK) -> None:
        """Plain text about its centre."""
        place = f"x='{x:.0f}' y='{y + size / 3:.0f}' font-size='{size * 0.9:.0f}'"
        self._parts.append(f"<text {place} fill='{colour}'>{escape(unpainted(text), quote=False)}</text>")

    def image(self, x: float, y: float, w: float, h: float, picture: Picture) -> None:
        self._parts.append(f'<image x="{x - w / 2}" y="{y - h / 2}" width="{w}" height="{h}" href="{picture}"/>')

    def picture(self) -> Picture:
        type_face = "font-family='Arial, sans-serif' font-weight='700' text-anchor='middle'"
        return svg_uri(self.width, self.height, f"<g {type_face}>{''.join(self._parts)}</g>")


def box_outline(left: float, top: float, right: float, bottom: float) -> str:
    return f"M{left:.0f},{top:.0f}H{right:.0f}V{bottom:.0f}H{left:.0f}Z"


def oval_outline(x: float, y: float, rx: float, ry: float) -> str:
    return f"M{x - rx:.1f},{y:.1f}a{rx:.1f},{ry:.1f} 0 1 0 {2 * rx:.1f},0a{rx:.1f},{ry:.1f} 0 1 0 {-2 * rx:.1f},0Z"
