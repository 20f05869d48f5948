"""How the scores add up."""

from htpy import Element

from pages.boards.painter import AnyPainter
from pages.widgets.markup import sheet

WIDEST = 3  # columns that fit beside the table


def _part(head: str, cell: str) -> str:
    return f"{head}: ".replace(" ", "\xa0") + cell


def breakdown(painter: AnyPainter, board: object) -> Element:
    sums = painter.breakdown(board)
    heads, rows = sums.heads, sums.rows
    if len(heads) > WIDEST:  # then the parts of a score run on in one cell
        rows = tuple((" · ".join(map(_part, heads, row[:-1])), row[-1]) for row in rows)
        heads = (painter.t("play.working"), heads[-1])
    named = ((painter.viewpoint.name(seat), *row) for seat, row in enumerate(rows))
    return sheet((painter.t("play.player"), *heads), named, "totals")
