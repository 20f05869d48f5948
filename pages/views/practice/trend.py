"""The chart of a game's progress: the partner's level, and the points lost a decision."""

from collections.abc import Sequence

from htpy import h2, p, section

from engine.boards.canvas import Figure
from engine.boards.charts import AMBER, GREEN
from engine.bots.partner import PARTNER, out_of_100
from engine.practice.games import Trend, trend
from engine.text.catalogue import Text
from pages.app.session import Visit
from pages.widgets import chart
from pages.widgets.markup import show_html
from pages.widgets.seat_names import bot_name

TICKS = 6  # matches that the axis numbers, at most


def _line(name: str, values: Sequence[float | None], colour: str, symbol: str, axis: str) -> Figure:
    known = {number: value for number, value in enumerate(values, 1) if value is not None}
    points = {"x": list(known), "y": list(known.values()), "yaxis": axis, "cliponaxis": False}
    return points | {"name": name, "mode": "lines+markers", "line": {"color": colour}, "marker": {"symbol": symbol}}


def figure(t: Text, found: Trend) -> Figure:
    """The level ends on that of the next match."""
    levels = [None if level is None else out_of_100(level) for level in (*found.levels, found.next_level)]
    count = len(found.levels)
    numbered = [number for number in range(1, count + 1, 1 + count // TICKS) if number <= count - count // TICKS]
    ticks = {"tickvals": [*numbered, count + 1], "ticktext": [*map(str, numbered), t("practice.chart.next")]}
    lines = [_line(t("practice.chart.level", name=bot_name(t, PARTNER)), levels, GREEN, "circle", "y")]
    layout: Figure = {
        "height": 200,
        "showlegend": True,
        "xaxis": ticks | {"range": [0.6, count + 1.4], "tickangle": 0},
        "yaxis": {"range": [0, 100], "tickvals": [0, 50, 100], "tickfont": {"color": GREEN}, "zeroline": False},
    }
    if any(loss is not None for loss in found.losses):
        lines.append(_line(t("practice.chart.loss"), found.losses, AMBER, "diamond", "y2"))
        layout["yaxis2"] = {"overlaying": "y", "side": "right", "rangemode": "tozero", "tickmode": "auto", "nticks": 4}
        layout["yaxis2"] |= {"showgrid": False, "zeroline": False, "tickfont": {"color": AMBER}}
    return {"data": lines, "layout": layout}


def _in_words(t: Text, found: Trend) -> str:
    words = [t("practice.chart.alt", name=bot_name(t, PARTNER), level=out_of_100(found.next_level))]
    if losses := [loss for loss in found.losses if loss is not None]:
        words.append(t("practice.chart.alt_loss", first=losses[0], last=losses[-1]))
    return " ".join(words)


def show(here: Visit, variant: str) -> None:
    t, found = here.t, trend(here.store, variant)
    drawn = any(value is not None for value in (*found.levels, *found.losses))
    empty = None if drawn else p(".muted")[t("practice.chart.empty", name=bot_name(t, PARTNER))]
    show_html(section[h2[t("practice.chart.title")], empty])
    if drawn:
        chart.show(figure(t, found), key="trend", alt=_in_words(t, found))
