"""Ordinary charts as plain plotly dicts. The colours named here follow the light and the dark theme."""

from collections.abc import Iterable, Sequence
from typing import Any

from .canvas import Figure
from .drawing import CLEAR

INK, SOFT, RULE, CARD, WASH = "var(--ink)", "var(--soft)", "var(--rule)", "var(--card)", "var(--wash)"
GREEN, AMBER, BLUE, RED, VIOLET = "var(--accent)", "var(--amber)", "var(--blue)", "var(--red)", "var(--violet)"

_AXIS = {"gridcolor": RULE, "linecolor": RULE, "zerolinecolor": SOFT, "automargin": True, "fixedrange": True}
_THEME = {
    "paper_bgcolor": CLEAR,
    "plot_bgcolor": CLEAR,
    "colorway": [GREEN, AMBER, BLUE, RED, VIOLET, SOFT],
    "font": {"color": INK, "size": 13},
    "margin": {"l": 8, "r": 8, "t": 8, "b": 8},
    "xaxis": _AXIS | {"showgrid": False, "title": {"standoff": 6}},
    "yaxis": _AXIS | {"title": {"standoff": 6}},
    "legend": {"orientation": "h", "x": 0, "y": 1, "yanchor": "bottom", "itemclick": False, "itemdoubleclick": False},
    "hoverlabel": {"bgcolor": CARD, "bordercolor": SOFT, "font": {"color": INK}},
    "barcornerradius": 3,
    "dragmode": False,
}
HEIGHT = 280
MARKER = (0.065, 0.2)  # the shares of the chart of chances that a moment's number covers on a phone


def themed(figure: Figure, decimal_mark: str) -> Figure:
    """The figure in the app's look. Whatever its own layout says prevails."""
    layout: dict[str, Any] = {"height": HEIGHT, "separators": decimal_mark + " ", "template": {"layout": _THEME}}
    return {"data": figure["data"], "layout": layout | figure.get("layout", {})}


def _heights(places: Sequence[tuple[float, float]]) -> list[float]:
    """For markers, in shares of the chart's width and height. One that would cover another moves up or down."""
    across, up = MARKER
    placed: list[tuple[float, float]] = []
    for x, y in places:
        taken = [other_y for other_x, other_y in placed if abs(other_x - x) < across]
        nearest_first = sorted((y + step / 100 for step in range(-100, 101)), key=lambda height: abs(height - y))
        free = (each for each in nearest_first if 0 <= each <= 1 and all(abs(each - other) >= up for other in taken))
        placed.append((x, next(free, y)))
    return [y for _, y in placed]


def chances(shares: Sequence[float], length: int, at: int, moments: Sequence[int]) -> Figure:
    """The chance to win before each of `length` moves, as far as it is known. `moments` are numbered."""
    top = 100 if max(shares) >= 0.5 else 50  # at a big table the chances may never be high

    def points(moves: Sequence[int], percents: Iterable[float]) -> Figure:
        return {"x": list(moves), "y": [round(percent, 1) for percent in percents], "cliponaxis": False}

    line = points(range(len(shares)), (100 * share for share in shares)) | {
        "mode": "lines",
        "line": {"color": GREEN},
        "fill": "tozeroy",
        "fillcolor": WASH,
    }
    heights = _heights([(move / length, 100 * shares[move] / top) for move in moments])
    numbered = points(moments, (top * height for height in heights)) | {
        "mode": "markers+text",
        "text": [str(nth + 1) for nth in range(len(moments))],
        "marker": {"size": 19, "color": INK},
        "textfont": {"color": CARD, "weight": 700},
    }
    chosen = {"type": "line", "x0": at, "x1": at, "yref": "paper", "y0": 0, "y1": 1, "layer": "below"}
    layout = {
        "height": 120,
        "margin": {"l": 42, "r": 12, "t": 12, "b": 12},
        "showlegend": False,
        "hovermode": False,
        "xaxis": {"range": [0, length], "visible": False},
        "yaxis": {"range": [0, top], "tickvals": [0, top / 2, top], "ticksuffix": "% ", "zeroline": False},
        "shapes": [chosen | {"line": {"color": AMBER, "width": 3}}],
    }
    return {"data": [line, numbered], "layout": layout}
