"""Ordinary charts as plain plotly dicts. The colours named here follow the light and the dark theme."""

from typing import Any

from pages.boards.canvas import Figure

INK, SOFT, RULE, CARD, WASH = "var(--ink)", "var(--soft)", "var(--rule)", "var(--card)", "var(--wash)"
GREEN, AMBER, BLUE, RED, VIOLET = "var(--accent)", "var(--amber)", "var(--blue)", "var(--red)", "var(--violet)"
CLEAR = "rgba(0,0,0,0)"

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
