"""The panel beside the table: tools, the log, spent cards and the coach."""

from functools import partial

import streamlit as st
from htpy import b, div, h1, img, p, span

from engine.store.player_store import StoredMatch
from engine.variants import variant_of
from pages.app.session import Visit
from pages.boards.painter import AnyPainter
from pages.views.play import coaching
from pages.views.play.playing import Live
from pages.widgets import files, turns
from pages.widgets.actions import action
from pages.widgets.markup import plain, show_html
from pages.widgets.scores import breakdown
from pages.widgets.seat_names import bot_name
from pages.widgets.switch import one_of

DRAWERS = ("moves", "spent", "coach")
LOG_LINES = 14


def _moves(painter: AnyPainter, live: Live, stored: StoredMatch, starts: list[int]) -> None:
    t = painter.t
    if live.looking is None:
        lines = list(turns.log(painter, stored.sitting, starts, LOG_LINES))
        show_html(div(".log", tabindex=0)[lines or p(".muted")[t("play.no_moves")]])
        action(t("play.look_back"), "look-back", setattr, live, "looking", max(starts, default=0), disabled=not starts)
        return

    def jump() -> None:
        live.looking = starts[st.session_state[key] - 1]

    if len(starts) > 1:
        key = f"turn-{live.looking}"
        st.slider(t("play.which_turn"), 1, len(starts), starts.index(live.looking) + 1, key=key, on_change=jump)
    show_html(div(".log", tabindex=0)[turns.log(painter, stored.sitting, starts, 10**6)])


def _spent(painter: AnyPainter, stored: StoredMatch) -> None:
    t, parts = painter.t, []
    for heading, seat, cards in painter.spent(stored.sitting.match.board):
        faces = [img(src=painter.face(card, seat), alt=t(painter.game.deck.label(card))) for card in cards]
        parts += [b[heading], div(".minis")[faces] if cards else p(".muted")[t("play.none_yet")]]
    show_html(div(".log", tabindex=0)[parts])


def _keep_switch(live: Live, stored: StoredMatch, seat: int, label: str) -> None:
    keeping = seat in stored.sitting.seats.keeping
    st.toggle(label, keeping, f"keep-{stored.id}-{seat}-{keeping}", on_change=live.keep_matches, args=(stored, seat))


def show(
    here: Visit, painter: AnyPainter, live: Live, stored: StoredMatch, seat: int | None, starts: list[int]
) -> None:
    """`seat` is the person whose hand is showing, if any."""
    t, sitting = here.t, stored.sitting
    match, over = sitting.match, sitting.match.outcome.over
    show_html(
        h1(".step")[t(f"games.{variant_of(match.game).name}.name")],
        span(".mark")[t("play.assisted")] if sitting.seats.assisted else None,
        breakdown(painter, match.board) if over else None,
    )
    if sitting.absent and not over:
        st.info(plain(t("play.stand_in", names=sitting.absent, other=bot_name(t, variant_of(match.game).ladder[0]))))
    with st.container(horizontal=True, gap="xsmall"):
        action(t("play.undo"), "undo", live.undo, stored, disabled=not sitting.can_undo, width="stretch")
        action(
            t("play.hint"), "hint", live.hint, stored, disabled=seat is None or seat != sitting.asked, width="stretch"
        )
        action(t("play.new_game"), "new-game", setattr, live, "choosing", True, width="stretch")
    if seat is not None and match.game.may_pass and not over:
        _keep_switch(live, stored, seat, t("play.keep_matches"))
    labels = {drawer: t(f"play.drawer.{drawer}") for drawer in DRAWERS}
    leave_hint = partial(setattr, live, "hinting", False)
    drawer = one_of(t("play.drawers"), labels, "drawer", width="stretch", on_change=leave_hint)
    with st.container(gap="xsmall"):
        if live.hinting and seat is not None:
            coaching.hint(painter, match.view(seat))
        elif drawer == "spent":
            _spent(painter, stored)
        elif drawer == "coach":
            coaching.after_reveal(here, painter, sitting, seat)
        else:
            _moves(painter, live, stored, starts)
    files.download_game(here, stored.id)
