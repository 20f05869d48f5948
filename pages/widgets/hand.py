"""A hand of cards, and the other choices at a table, as native buttons."""

from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Any

import streamlit as st

from engine.game import Hand, Lay, Move, Take, View
from pages.boards.painter import AnyPainter
from pages.widgets.actions import action
from pages.widgets.markup import plain, show_html, stylesheet

Choose = Callable[[Move], object]


def kind_of(move: Move) -> str:
    """What a move chooses, as the texts' keys call it."""
    if isinstance(move, Take):
        return "row"
    return "match" if isinstance(move, Lay) else "card"


def cards(
    painter: AnyPainter,
    slots: Hand,
    choose: Choose,
    *,
    key: str,
    stamp: object = "",
    seat: int = 0,
    playable: Collection[Move] | None = None,
    held: Collection[int] | None = None,
    badges: Mapping[int, str] | None = None,
) -> None:
    """Cards in fixed slots. Those not `held` show as spent; only the `playable` ones (default: all held) respond.

    `stamp` names the decision, so that a late click on an earlier one finds no button.
    """
    held = slots if held is None else held
    playable = held if playable is None else playable
    styles = []
    with st.container(key=f"hand-{key}", horizontal=True, horizontal_alignment="center", gap=None):
        for card in slots:
            label = painter.t(painter.game.deck.label(card))
            label = label if card in held else painter.t("board.spent_card", card=label)
            name = f"card-{card}-{key}"
            action(
                label,
                f"{name}-{stamp}",
                choose,
                card,
                disabled=card not in playable,
                type="secondary" if card in held else "tertiary",
            )
            badge = f';--badge:"{badges[card]}"' if badges and card in badges else ""
            styles.append(f'[class*="st-key-{name}-"]{{--face:url("{painter.face(card, seat)}"){badge}}}')
    show_html(stylesheet(styles))


def buttons(labels: Mapping[Any, str], choose: Callable[[Any], object], *, key: str) -> None:
    """A line of plain choices."""
    with st.container(key=f"choices-{key}", horizontal=True, horizontal_alignment="center", gap="xsmall"):
        for index, (choice, label) in enumerate(labels.items()):
            action(plain(label), f"choice-{index}-{key}", choose, choice)


def matchsticks(painter: AnyPainter, lays: Sequence[Lay], choose: Choose, *, key: str) -> None:
    """A row for each half that may be laid, and one button that lays them or carries on."""
    t = painter.t

    def picked() -> Lay:
        return Lay(**{half: st.session_state.get(f"{half}-{key}") for half in ("head", "stick")})

    with st.container(key=f"choices-{key}", horizontal=True, horizontal_alignment="center", gap="xsmall"):
        for half in ("head", "stick"):
            if rows := sorted({getattr(lay, half) for lay in lays} - {None}):
                st.segmented_control(
                    t(f"play.lay.{half}"), rows, format_func=lambda row: str(row + 1), key=f"{half}-{key}"
                )
        label = t("play.lay.none" if picked() == Lay() else "play.lay.go")
        action(label, f"choice-lay-{key}", lambda: choose(picked()), type="primary")


def others(painter: AnyPainter, view: View[Any], choose: Choose, *, key: str) -> None:
    """Whatever a seat has to choose that is not a card."""
    if lays := [move for move in view.choices if isinstance(move, Lay)]:
        matchsticks(painter, lays, choose, key=key)
    elif moves := [move for move in view.choices if not isinstance(move, int)]:
        buttons({move: painter.move_label(view.board, move) for move in moves}, choose, key=key)


def decision(
    painter: AnyPainter,
    view: View[Any],
    choose: Choose,
    *,
    key: str,
    stamp: object = "",
    badges: Mapping[int, str] | None = None,
) -> None:
    """A seat's hand, and whatever else it has to choose."""
    slots = painter.slots(view)
    cards(
        painter,
        slots,
        choose,
        key=key,
        stamp=stamp,
        seat=view.seat,
        playable=view.choices,
        held=view.hand,
        badges=badges,
    )
    others(painter, view, choose, key=f"{key}-{stamp}")
