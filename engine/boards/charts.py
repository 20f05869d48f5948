"""Ordinary charts as plain plotly dicts. The colours named here follow the light and the dark theme."""

from collections.abc import Sequence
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


def themed(figure: Figure, decimal_mark: str) -> Figure:
    """The figure in the app's look. Whatever its own layout says prevails."""
    layout: dict[str, Any] = {"height": HEIGHT, "separators": decimal_mark + " ", "template": {"layout": _THEME}}
    return {"data": figure["data"], "layout": layout | figure.get("layout", {})}


def chances(shares: Sequence[float], length: int, at: int, moments: Sequence[int]) -> Figure:
    """The chance to win before each of `length` moves, as far as it is known. `moments` are numbered."""

    def points(moves: Sequence[int]) -> Figure:
        return {"x": list(moves), "y": [round(100 * shares[move], 1) for move in moves], "cliponaxis": False}

    line = points(range(len(shares))) | {
        "mode": "lines",
        "line": {"color": GREEN},
        "fill": "tozeroy",
        "fillcolor": WASH,
    }
    numbered = points(moments) | {
        "mode": "markers+text",
        "text": [str(nth + 1) for nth in range(len(moments))],
        "marker": {"size": 19, "color": INK},
        "textfont": {"color": CARD, "weight": 700},
    }
    top = 100 if max(shares) >= 0.5 else 50  # at a big table the chances may never be high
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
