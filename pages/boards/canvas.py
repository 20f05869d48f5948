"""A drawing in pixels, y downwards, that becomes a plotly figure or a still picture.

Figures are plain dicts with one trace for all boxes, one for all dots and one for all words: plotly draws these
many times faster than separate shapes. A piece with a `name` glides to its next place.
"""

from html import escape
from typing import Any
from urllib.parse import quote

CHALK = "#f4f1e4"
FAINT = "rgba(255,255,255,0.28)"
SHADE = "rgba(0,0,0,0.2)"
CLEAR = "rgba(0,0,0,0)"
FELT = "#17553a"
GOLD = "#ffd35c"
INK = "#1d2327"
RED = "#b81f2c"
PAPER = "#fffdf6"
FONT = "'Source Sans', 'Source Sans Pro', Arial, sans-serif"

Figure = dict[str, Any]
Point = tuple[float, float]


def svg_uri(width: float, height: float, body: str) -> str:
    svg = f"<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 {width} {height}'>{body}</svg>"
    return "data:image/svg+xml," + quote(svg, safe=" '=:/,.()-")


def _columns(rows: list[tuple[Any, ...]], count: int) -> list[tuple[Any, ...]]:
    return list(zip(*rows, strict=True)) or [()] * count


class Canvas:
    def __init__(self, width: float, height: float) -> None:
        self.width, self.height = width, height
        self.paths: list[tuple[str, str, str, float]] = []
        self.boxes: list[tuple[Any, ...]] = []
        self.dots: list[tuple[Any, ...]] = []
        self.words: list[tuple[Any, ...]] = []
        self.strokes: dict[tuple[str, float], list[Point | tuple[None, None]]] = {}
        self.images: list[tuple[str, float, float, float, float, str]] = []

    def path(self, outline: str, fill: str = CLEAR, line: str = CLEAR, weight: float = 0) -> None:
        """Scenery under everything else: an SVG path of absolute M, L, H, V, C, Q and Z."""
        self.paths.append((outline, fill, line, weight))

    def box(
        self, x: float, y: float, w: float, h: float, fill: str, line: str = CLEAR, weight: float = 1, name: str = ""
    ) -> None:
        """A rounded box about its centre."""
        self.boxes.append((name or f"_{len(self.boxes)}", round(x), round(y - h / 2), w, h, fill, line, weight))

    def stroke(self, points: list[Point], colour: str, weight: float) -> None:
        """A line over the boxes."""
        self.strokes.setdefault((colour, weight), []).extend([*points, (None, None)])

    def dot(self, x: float, y: float, size: float, fill: str, line: str = CLEAR, name: str = "") -> None:
        self.dots.append((name or f"_{len(self.dots)}", round(x), round(y), size, fill, line))

    def word(self, x: float, y: float, text: str, size: float, colour: str = CHALK, name: str = "") -> None:
        """Plain text about its centre."""
        shown = escape(text, quote=False).replace("♥", "♥\ufe0e").replace("♦", "♦\ufe0e")
        self.words.append((name or f"_{len(self.words)}", round(x), round(y), shown, size, colour))

    def image(self, x: float, y: float, w: float, h: float, source: str, name: str = "") -> None:
        self.images.append((name, x - w / 2, y - h / 2, w, h, source))

    def figure(self) -> Figure:
        ids, x, base, w, h, fill, line, weight = _columns(self.boxes, 8)
        boxes: Figure = {"type": "bar", "ids": ids, "x": x, "base": base, "width": w, "y": h}
        boxes["marker"] = {"color": fill, "line": {"color": line, "width": weight}, "cornerradius": 6}
        strokes = [
            {"mode": "lines", "x": xs, "y": ys, "line": {"color": colour, "width": weight}}
            for (colour, weight), points in self.strokes.items()
            for xs, ys in [_columns(points, 2)]
        ]
        ids, x, y, size, fill, line = _columns(self.dots, 6)
        marker = {"size": size, "color": fill, "opacity": 1, "line": {"color": line, "width": 2}}
        dots = {"mode": "markers", "ids": ids, "x": x, "y": y, "marker": marker}
        ids, x, y, text, size, colour = _columns(self.words, 6)
        font = {"size": size, "color": colour, "family": FONT, "weight": 700}
        words = {"mode": "text", "ids": ids, "x": x, "y": y, "text": text, "textfont": font}
        axis = {"visible": False, "fixedrange": True}
        on_axes = {"xref": "x", "yref": "y"}
        return {
            "data": [boxes, *strokes, dots | {"uid": "dots"}, words | {"uid": "words"}],
            "layout": {
                "width": self.width,
                "height": self.height,
                "margin": dict.fromkeys("lrtb", 0),
                "xaxis": axis | {"range": (0, self.width)},
                "yaxis": axis | {"range": (self.height, 0)},
                "paper_bgcolor": CLEAR,
                "plot_bgcolor": CLEAR,
                "barmode": "overlay",
                "showlegend": False,
                "shapes": [
                    {"type": "path", "path": path, "fillcolor": fill, "line": {"color": line, "width": weight}}
                    | {"layer": "below"}
                    for path, fill, line, weight in self.paths
                ],
                "images": [
                    {"name": name, "x": x, "y": y, "sizex": w, "sizey": h, "source": source} | on_axes
                    for name, x, y, w, h, source in self.images
                ],
            },
        }

    def picture(self) -> str:
        """The same drawing as an image address, for where a live board is not needed."""
        parts = [f"<path d='{d}' fill='{fill}' stroke='{line}' stroke-width='{w}'/>" for d, fill, line, w in self.paths]
        for _, x, top, w, h, fill, line, weight in self.boxes:
            paint = f"fill='{fill}' stroke='{line}' stroke-width='{weight}'"
            parts.append(f"<rect x='{x - w / 2}' y='{top}' width='{w}' height='{h}' rx='6' {paint}/>")
        for (colour, weight), points in self.strokes.items():
            outline = "M" + " ".join("M" if x is None else f"{x} {y}" for x, y in points[:-1])
            parts.append(f"<path d='{outline}' fill='none' stroke='{colour}' stroke-width='{weight}'/>")
        for _, x, y, size, fill, line in self.dots:
            parts.append(f"<circle cx='{x}' cy='{y}' r='{size / 2}' fill='{fill}' stroke='{line}' stroke-width='2'/>")
        parts.append("<g font-family='Arial, sans-serif' font-weight='700' text-anchor='middle'>")
        for _, x, y, text, size, colour in self.words:
            parts.append(
                f"<text x='{x}' y='{y + size / 3:.0f}' font-size='{size * 0.9:.0f}' fill='{colour}'>{text}</text>"
            )
        parts.append("</g>")
        for _, x, y, w, h, source in self.images:
            parts.append(f'<image x="{x}" y="{y}" width="{w}" height="{h}" href="{source}"/>')
        return svg_uri(self.width, self.height, "".join(parts))


def box_outline(left: float, top: float, right: float, bottom: float) -> str:
    return f"M{left:.0f},{top:.0f}H{right:.0f}V{bottom:.0f}H{left:.0f}Z"


def oval_outline(x: float, y: float, rx: float, ry: float) -> str:
    """Four Bézier quarters, since plotly paths have no arcs."""
    bend = 0.5523
    corners: list[Point] = [(1, bend), (bend, 1), (0, 1)]
    outline = f"M{x + rx:.1f},{y:.1f}"
    for _ in range(4):
        outline += "C" + " ".join(f"{x + a * rx:.1f},{y + b * ry:.1f}" for a, b in corners)
        corners = [(-b, a) for a, b in corners]
    return outline + "Z"
