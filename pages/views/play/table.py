"""The table of the Play page: the board, and what the person in front of it has to do."""

from functools import partial
from typing import Any

import streamlit as st
from msgspec.structs import replace

from engine.store.player_store import StoredMatch
from pages.app.session import Visit
from pages.boards.painter import AnyPainter
from pages.views.play import ending, side_panel
from pages.views.play.playing import Live
from pages.widgets import hand, seat_names, stage, turns
from pages.widgets.actions import action, redraw
from pages.widgets.markup import plain
from pages.widgets.waiting import warm


def _look_back(painter: AnyPainter, live: Live, starts: list[int]) -> None:
    t = painter.t
    number = sum(start <= (live.looking or 0) for start in starts)
    stage.prompt(t("play.looking", number=number, turns=len(starts)))
    with st.container(key="choices-look", horizontal=True, horizontal_alignment="center"):
        for name, to in (("earlier", number - 1), ("later", number + 1)):
            start = starts[to - 1] if 1 <= to <= len(starts) else None
            action(t(f"play.{name}"), name, setattr, live, "looking", start, disabled=start is None)
        action(t("play.back"), "back", setattr, live, "looking", None, type="primary")


def _ask(painter: AnyPainter, live: Live, stored: StoredMatch, seat: int) -> None:
    """A seat's hand, open for its decision or waiting for the others'."""
    t, sitting = painter.t, stored.sitting
    view, steps = sitting.match.view(seat), sitting.match.steps
    view = view if seat == sitting.asked else replace(view, choices=())
    kind = hand.kind_of(view.choices[0]) if view.choices else "wait"
    guided = sitting.seats.guided and kind == "card"
    words = t("play.ask.guided" if guided else f"play.ask.{kind}")
    stage.prompt(words if seat == painter.viewpoint.cast.you else f"{painter.viewpoint.name(seat)}: {words}")
    badges = {card: painter.preview(view, card).badge for card in view.hand} if guided else None
    choose, slots, stamp = partial(live.play, stored, seat), painter.slots(view), f"{stored.id[:6]}-{seat}"
    # A card can be played once from a hand, so the buttons last until the next hand: redrawing them costs more.
    earlier = sum(isinstance(step.moves[seat], int) for step in steps) - len(slots) + len(view.hand)
    held: dict[str, Any] = {"seat": seat, "playable": view.choices, "held": view.hand, "badges": badges}
    hand.cards(painter, slots, choose, key="play", stamp=f"{stamp}-{earlier}", **held)
    hand.others(painter, view, choose, key=f"play-{stamp}-{len(steps)}")


def _cover(painter: AnyPainter, live: Live, seat: int) -> None:
    name = painter.viewpoint.name(seat)
    stage.prompt(painter.t("play.cover", name=name))
    with st.container(key="choices-cover", horizontal=True, horizontal_alignment="center"):
        label = plain(painter.t("play.uncover", name=name))
        action(label, f"choice-uncover-{seat}", setattr, live, "uncovered", seat, type="primary")


def _previews(painter: AnyPainter, stored: StoredMatch, seat: int | None) -> dict[int, stage.Frame]:
    if seat is None or not stored.sitting.seats.guided:
        return {}
    view = stored.sitting.match.view(seat)
    cards = [move for move in view.choices if isinstance(move, int)]
    return {card: stage.still(painter, view.board, painter.preview(view, card).words, trying=card) for card in cards}


def _seat_on_show(you: int | None, asked: int | None, uncovered: int | None) -> int | None:
    """Whose hand may show: a lone person's always; else only that of the seat that is asked, once uncovered."""
    if you is not None:
        return you
    if asked == uncovered:
        return asked
    return None


def show(here: Visit, live: Live, stored: StoredMatch) -> None:
    sitting = stored.sitting
    painter, starts = seat_names.for_sitting(here, sitting), turns.starts(sitting)
    over, asked = sitting.match.outcome.over, sitting.asked
    seat = _seat_on_show(painter.viewpoint.cast.you, asked, live.uncovered)
    start = max(starts, default=None) if live.looking is None else live.looking
    with st.container(key="play", horizontal=True):
        with (felt := stage.felt("play")):
            turn = f"{stored.id}-{start}-{sitting.seats.undos}-{live.looking}"
            previews = _previews(painter, stored, seat) if live.looking is None else {}
            play = live.moved or live.looking is not None
            stage.show(
                painter, turns.reel(painter, sitting, start), key="stage", turn=turn, play=play, previews=previews
            )
            if live.looking is not None:
                _look_back(painter, live, starts)
            elif over:
                ending.announce(painter, live, stored)
            elif seat is not None:
                _ask(painter, live, stored, seat)
            elif asked is not None:
                _cover(painter, live, asked)
            else:
                stage.prompt(here.t("play.ask.wait"))
        with st.container(key="side-panel", gap="xsmall"):
            side_panel.show(here, painter, live, stored, seat, starts)
    if asked is None and not over:  # the page is on its way; now the bots may take their time
        if sitting.settle(live.thoughts.so_far) is sitting:
            with felt:
                warm(sitting.match.game)
        live.change(stored, lambda sitting: sitting.settle(live.thoughts.wait))
        redraw()
    live.thoughts.think_ahead(sitting)
