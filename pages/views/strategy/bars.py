"""The chapters' bar charts."""

from collections.abc import Mapping, Sequence

from engine.boards.canvas import Figure
from engine.boards.charts import GREEN, INK, SOFT
from pages.views.strategy.chapter_page import ChapterPage


def bars(
    names: Sequence[str],
    heights: Sequence[float | None],
    texts: Sequence[str],
    *,
    colours: Sequence[str] | str = GREEN,
    top: float | None = None,
    height: int = 150,
    level: float | None = None,
) -> Figure:
    """Upright bars, each with its figure on top. A height of None leaves the place empty; `level` is a dotted line."""
    known = [each or 0 for each in heights]
    trace: Figure = {
        "type": "bar",
        "x": names,
        "y": known,
        "text": texts,
        "marker": {"color": colours},
        "hoverinfo": "skip",
    }
    trace |= {"textposition": "outside", "cliponaxis": False, "constraintext": "none"}
    trace["textfont"] = {"color": INK, "size": 11 if len(names) > 8 else 14}
    layout: Figure = {
        "height": height,
        "xaxis": {"type": "category", "tickangle": 0, "dtick": 1, "showline": True},
        "yaxis": {"visible": False, "range": (min(0, *known), 1.15 * (top or max(known) or 1))},
    }
    if level is not None:  # the figures move inside, out of its way
        trace |= {"textposition": "auto", "insidetextanchor": "middle", "textfont": {"size": 15}}
        line = {"type": "line", "xref": "paper", "x0": 0, "x1": 1, "y0": level, "y1": level}
        layout["shapes"] = [line | {"line": {"color": SOFT, "width": 1.5, "dash": "dot"}}]
    return {"data": [trace], "layout": layout}


def in_words(names: Sequence[str], texts: Sequence[str]) -> str:
    return ", ".join(f"{name}: {text}" for name, text in zip(names, texts, strict=True))


def card_odds(page: ChapterPage, odds: Mapping[int, float], title: str, *, exact: bool) -> None:
    names, texts = page.labels(odds), [str(round(100 * share)) for share in odds.values()]
    page.plot(bars(names, list(odds.values()), texts), title, in_words(names, texts), exact=exact)
