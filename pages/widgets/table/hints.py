"""The coach's advice at a table."""

from collections.abc import Iterable
from typing import Any

from htpy import Element, Node, b, details, div, li, p, small, span, summary, ul

from engine.boards.painter import AnyPainter
from engine.coach.advice import Claims, Highlight, Hint
from engine.game import Move, View
from engine.tables import coaching
from engine.text.narration import name_move
from pages.widgets.markup import exactness, suited
from pages.widgets.table import choosing, frames
from pages.widgets.table.controls import Controls
from pages.widgets.table.display import Display
from pages.widgets.table.screen import Screen


def bars(painter: AnyPainter, lines: Iterable[tuple[Move, float, str]], *, of_risk: bool = False) -> Element:
    """A move, a bar and some words on each line."""
    items = [
        li[
            b[suited(painter.t(name_move(painter.game, move)))],
            div[span(class_={"meter": True, "risk": of_risk}, style=f"--share:{share:.3f}"), small[suited(words)]],
        ]
        for move, share, words in lines
    ]
    return ul(".bars")[items]


def _details(painter: AnyPainter, advice: Hint) -> Element:
    t = painter.t
    figures = [p[suited(f"{t(name_move(painter.game, tip.move))}: {t(tip.figure)}")] for tip in advice.tips]
    return div(".log.hint", tabindex=0)[
        b[t(advice.measure)],
        " ",
        exactness(t, advice.exact),
        bars(painter, ((tip.move, tip.weight, t(tip.words)) for tip in advice.tips), of_risk=advice.of_risk),
        details[summary[t("app.numbers")], figures],
    ]


def show_reason(
    display: Display, controls: Controls, view: View[Any], claims: Claims, best: Move | None, worse: Move | None = None
) -> None:
    """Point out what the claims are about, on the last frame and in the hand."""
    marks = [mark for claim in claims for mark in claim.marks()]
    marks += [Highlight(move) for move in (worse, best) if move is not None]
    display.painter.point_out(display.frames[-1].canvas, view.board, marks, best)
    badges: dict[Move | None, str] = {mark.held: "!" for mark in marks}
    choosing.badge(display, controls, view, badges | {worse: "✗", best: "✓"})


def advise(screen: Screen, display: Display, controls: Controls, view: View[Any]) -> Node:
    """Put the advice under the position that it is about, once it is there. Returns its details."""
    painter = display.painter
    waiting = screen.preparing(painter.game)
    advice = None if waiting else screen.awaited(coaching.hint, painter.game, view)
    words = "💡 " + painter.say(advice.words) if advice else waiting or painter.t("app.working")
    display.frames, display.board = [frames.still(painter, view.board, words)], view.board
    display.reel += "-hint"
    if not advice:
        return div(".log")
    show_reason(display, controls, view, advice.claims, advice.advised, advice.instead_of)
    return _details(painter, advice)
