"""A plotly chart that is redrawn in place, with the boards' own plotly.js."""

from collections.abc import Callable
from math import isfinite

import streamlit as st
from babel.numbers import get_decimal_symbol

from engine.boards.canvas import Figure
from engine.boards.charts import themed
from pages.app import assets
from pages.app.session import visit


def show(figure: Figure, *, key: str, alt: str, pick: Callable[[float], object] | None = None) -> None:
    """Show `{"data": [...], "layout": {...}}`, made of plain lists and numbers; `alt` is the chart in words.

    A click or a tap calls `pick` with its place along the x axis. Offer a native control for the same choice.
    """

    def picked() -> None:
        place = st.session_state[key].get("pick")
        if pick and isinstance(place, int | float) and isfinite(place):
            pick(place)

    data = {"figure": themed(figure, get_decimal_symbol(visit().t.locale)), "alt": alt, "picks": pick is not None}
    assets.mount("chart.js", key, data | {"plotly": assets.address(assets.PLOTLY)}, on_pick_change=picked)
