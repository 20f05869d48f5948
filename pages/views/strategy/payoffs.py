"""A clash's payoff table."""

from htpy import Element, caption, div, table, tbody, td, th, thead, tr

from engine.coach.clash_odds import chance
from engine.solver.analysis import Analysis
from pages.views.strategy.chapter_page import ChapterPage


def _cell(value: float) -> Element:
    tint = "up" if value > 0 else "down"
    return td(class_=tint, style=f"--tint:{abs(value):.0%}")[round(100 * chance(value))]


def payoff_table(page: ChapterPage, found: Analysis) -> Element:
    """Your cards down the side, the replies along the top, and your chance where they meet."""
    head = tr[td, [th(scope="col")[label] for label in page.labels(found.replies)]]
    body = [
        tr[th(scope="row")[label], [_cell(value) for value in values]]
        for label, values in zip(page.labels(found.cards), found.payoff.tolist(), strict=True)
    ]
    sides = caption[page.t("strategy.payoffs.sides")]
    return div(".sheet.payoffs", tabindex=0)[table[sides, thead[head], tbody[body]]]
