"""How a seat's choices are offered: cards in the hand, and rows on the board."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from msgspec.structs import replace

from engine.boards.canvas import Canvas
from engine.boards.painter import AnyPainter
from engine.game import Lay, Move, Take, View
from engine.notation import write_move
from pages.widgets.table.controls import Controls, Work, prompt
from pages.widgets.table.display import Display

Submit = Callable[[str], object]  # takes a move as saved games spell it
HALVES = ("head", "stick")


def kind_of(move: Move) -> str:
    """What a move chooses, as the texts' keys call it."""
    if isinstance(move, Take):
        return "row"
    return "match" if isinstance(move, Lay) else "card"


def _spelt(display: Display, move: Move) -> str:
    return str(write_move(display.painter.game, move))


def hand(
    display: Display,
    controls: Controls,
    view: View[Any],
    submit: Submit | None = None,
    *,
    badges: Mapping[int, str] | None = None,
    look: Callable[[int], str] = lambda card: "",
) -> None:
    """The seat's cards. Each keeps its place until the next hand, so that none slides under a finger."""
    for card in display.painter.slots(view):
        work = partial(submit, _spelt(display, card)) if submit and card in view.choices else None
        classes = f"{look(card)} {'' if card in view.hand else 'spent'}".strip()
        display.hand.append(
            controls.card(display.painter, card, view.seat, work, classes, (badges or {}).get(card, ""))
        )


def badge(display: Display, controls: Controls, view: View[Any], badges: Mapping[Move | None, str]) -> None:
    """Put badges on cards of a hand that is already laid out."""
    for place, card in enumerate(display.painter.slots(view)[: len(display.hand)]):
        if card in badges:
            offer = controls.offers.get(_spelt(display, card))
            display.hand[place] = controls.card(
                display.painter, card, view.seat, offer and offer.work, "", badges[card]
            )


def previews(painter: AnyPainter, view: View[Any]) -> dict[str, tuple[Canvas, str]]:
    return {
        str(write_move(painter.game, card)): (painter.draw(view.board, None, card), painter.preview(view, card).words)
        for card in view.choices
        if isinstance(card, int)
    }


class RowChooser:
    """Offers the moves that are made by tapping rows. Both halves of a match take two taps, so it holds the first."""

    def __init__(self) -> None:
        self._decision, self._half, self._begun = "", HALVES[0], Lay()

    @property
    def is_midway(self) -> bool:
        return self._begun != Lay()

    def offer(self, display: Display, controls: Controls, view: View[Any], submit: Submit, who: str = "") -> None:
        """`who` goes before the prompt."""
        if display.decision != self._decision:
            self._decision, self._half, self._begun = display.decision, HALVES[0], Lay()
        if lays := [move for move in view.choices if isinstance(move, Lay)]:
            words = self._lays(display, controls, view, lays, submit)
        else:
            words = display.painter.t("play.ask.row")
            for take in (move for move in view.choices if isinstance(move, Take)):
                self._row(display, controls, view, take.row, take, partial(submit, _spelt(display, take)))
        display.ask.insert(0, prompt(who + words, at_rest=True))

    def _row(self, display: Display, controls: Controls, view: View[Any], row: int, move: Move, work: Work) -> None:
        label = display.painter.row_label(view.board, row)
        display.rows.append(controls.row(display.frames[-1], row, _spelt(display, move), label, work))

    def _lays(self, display: Display, controls: Controls, view: View[Any], lays: list[Lay], submit: Submit) -> str:
        t, begun = display.painter.t, self._begun
        laid = [half for half in HALVES if getattr(begun, half) is not None]
        lays = [lay for lay in lays if all(getattr(lay, half) == getattr(begun, half) for half in laid)]
        free = [half for half in HALVES if half not in laid and any(getattr(lay, half) is not None for lay in lays)]
        half = self._half if self._half in free else free[0]
        together = all(lay.head == lay.stick for lay in lays)
        for row in sorted({getattr(lay, half) for lay in lays} - {None}):
            first, *others = (lay for lay in lays if getattr(lay, half) == row)
            if others:
                step = replace(begun, **{half: row})
                self._row(display, controls, view, row, step, partial(setattr, self, "_begun", step))
            else:
                self._row(display, controls, view, row, first, partial(submit, _spelt(display, first)))
        if free[1:] and not together:
            for each in HALVES:
                choose = partial(setattr, self, "_half", each)
                display.choices.append(controls.tool(each, t(f"play.half.{each}"), choose, on=each == half))
        if laid:
            display.decision += f"-{_spelt(display, begun)}"
            drawn = display.painter.draw(view.board, None, begun)
            display.frames[-1] = replace(display.frames[-1], canvas=drawn)
            display.choices.append(controls.tool("unlay", t("play.lay.back"), partial(setattr, self, "_begun", Lay())))
        spelt = _spelt(display, begun)
        label = t("play.lay.done" if laid else "play.lay.none")
        display.choices.append(controls.choice(spelt, label, partial(submit, spelt), "primary" if laid else ""))
        return t(f"play.lay.{'both' if together else half}{'_too' if laid else ''}")
