"""A clash's payoff table."""

from engine.coach.clash import chance
from engine.solver.analysis import Analysis
from pages.views.strategy.chapter_page import ChapterPage
from pages.widgets.markup import tag


def _cell(value: float) -> str:
    tint = "up" if value > 0 else "down"
    return f'<td class="{tint}" style="--tint:{abs(value):.0%}">{round(100 * chance(value))}</td>'


def payoff_table(page: ChapterPage, found: Analysis) -> str:
    """Your cards down the side, the replies along the top, and your chance where they meet."""
    head = "".join(f'<th scope="col">{label}</th>' for label in page.labels(found.replies))
    body = "".join(
        f'<tr><th scope="row">{label}</th>{"".join(map(_cell, values))}</tr>'
        for label, values in zip(page.labels(found.cards), found.payoff.tolist(), strict=True)
    )
    caption = tag("caption", page.t("strategy.payoffs.sides"))
    sheet = f"<table>{caption}<thead><tr><td></td>{head}</tr></thead><tbody>{body}</tbody></table>"
    return f'<div class="sheet payoffs" tabindex="0">{sheet}</div>'
