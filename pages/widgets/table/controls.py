"""The buttons of one display, and what each of them does."""

from collections.abc import Callable
from functools import lru_cache, partial
from typing import Any, NamedTuple

from htpy import Node, button, p
from markupsafe import Markup

from engine.boards.painter import AnyPainter
from pages.app.pictures import picture_address
from pages.widgets.markup import rendered, suited
from pages.widgets.table.frames import Frame, placing

Work = Callable[[], object]


class Offer(NamedTuple):
    work: Work
    strict: bool = True  # it counts only on the very decision that was shown
    repeats: bool = False  # each of several quick taps counts


@lru_cache(maxsize=4096)
def _button(label: str, **attributes: Any) -> Markup:
    return rendered(button(**attributes)[suited(label)])


def prompt(words: str, *, at_rest: bool = False) -> Node:
    """The line that says what to do."""
    return p(class_={"prompt": True, "at-rest": at_rest}, tabindex=-1)[suited(words)]


class Controls:
    """A button without work is shown, but disabled."""

    def __init__(self) -> None:
        self.offers: dict[str, Offer] = {}

    def tool(
        self,
        name: str,
        label: str,
        work: Work | None,
        look: str = "",
        *,
        on: bool | None = None,
        repeats: bool = False,
        strict: bool = False,
    ) -> Markup:
        """`look` is its classes. A switch says whether it is `on`."""
        if work:
            self.offers[name] = Offer(work, strict, repeats)
        pressed = None if on is None else str(on).lower()
        return _button(
            label, data_tool=name, class_=look or None, disabled=not work, aria_pressed=pressed, data_repeats=repeats
        )

    def _move(self, move: str, label: str, work: Work | None, **attributes: Any) -> Markup:
        if work:
            self.offers[move] = Offer(work)
        return _button(label, data_move=move, disabled=not work, **attributes)

    def choice(self, move: str, label: str, work: Work | None, look: str = "") -> Markup:
        return self._move(move, label, work, class_=look or None)

    def card(
        self, painter: AnyPainter, card: int, seat: int, work: Work | None, look: str = "", badge: str = ""
    ) -> Markup:
        label = painter.label(card)
        if "spent" in look:
            label = painter.t("board.spent_card", card=label)
        elif "played" in look:
            label = painter.t("review.played", move=label)
        face = f"background-image:url({picture_address(painter.face(card, seat))})"
        label = f"{label} {badge}".strip()
        code = painter.game.deck.code[card]
        return self._move(code, "", work, class_=look or None, aria_label=label, style=face, data_badge=badge or None)

    def row(self, frame: Frame, row: int, move: str, label: str, work: Work | None, badge: str = "") -> Markup:
        """Laid over a row of the board."""
        canvas = frame.canvas
        place = placing(canvas.rows[row], canvas.width, canvas.height)
        return self._move(move, "", work, class_="at-rest", aria_label=label, style=place, data_badge=badge or None)

    def turn_steps(self, painter: AnyPainter, number: int, count: int, go_to: Callable[[int], object]) -> list[Node]:
        """To the turn before and the turn after; they count from 1."""
        return [
            self.tool(name, painter.t(f"play.{name}"), partial(go_to, to) if 1 <= to <= count else None, repeats=True)
            for name, to in (("earlier", number - 1), ("later", number + 1))
        ]
