"""A shared table's page: setting it up, waiting for the players, and then the match."""

from contextlib import suppress
from functools import partial

import streamlit as st
from htpy import h1, h2, li, ol, p, span

from engine.game import AnyGame, Refusal
from engine.room import hall, roster, tabs
from engine.room.shared_table import SharedTable
from engine.store.browsers import tidy
from engine.tables.service import TableClosed
from engine.text.catalogue import phrase
from engine.variants import variant_of
from pages.app.session import Visit
from pages.views.play.shared_screen import SharedScreen
from pages.widgets import invitation, table_settings
from pages.widgets.actions import action, submit
from pages.widgets.markup import show_html
from pages.widgets.seat_names import PEOPLE, character

LOOK_FOR_HOST = 10  # seconds between two runs of a waiting guest's page


def _name_field(here: Visit) -> str:
    return here.player.name or st.text_input(here.t("room.join.name"), key="own-name")


def _take_name(here: Visit, typed: str) -> None:
    if here.player.name:
        return
    if not (name := tidy(typed)):
        raise Refusal("no_name")
    here.switch_player(here.player.named_like(name))


def set_up(here: Visit, game: AnyGame) -> None:
    """The lobby's part."""

    def open_table() -> None:
        try:
            _take_name(here, typed)
            here.go_to("play", table=hall.set_up(here.player, game, opponent, hints=hints).id)
        except Refusal as refusal:
            here.tell(refusal.why)

    with st.container(key="table-settings", horizontal=True, vertical_alignment="bottom"):
        typed = _name_field(here)
        opponent, hints = table_settings.choose(here.t, game)
    submit(here.t("together.set_up"), "choice-set-up", open_table, type="primary")


def _sit(here: Visit, table: SharedTable, typed: str) -> None:
    try:
        _take_name(here, typed)
        table.sit(here.player)
        here.forward_to("play", table=table.id)
    except Refusal as refusal:
        here.tell(refusal.why)


def _watch(here: Visit, table: SharedTable) -> None:
    """The player keeps their seat only if another of their tabs is there to play in."""
    others = (tab for tab in tabs.at_table(table.id) if tab is not here.bell and "view" not in tab.query)
    if not any(tab.player == here.player.id for tab in others):
        table.stand(here.player)
    here.forward_to("play", table=table.id, view="board")


def _leave(here: Visit, table: SharedTable) -> None:
    if table.gathering.host == here.player.id:
        table.close()
    else:
        table.stand(here.player)
    here.forward_to("play", mode="devices")


def _seats(here: Visit, table: SharedTable) -> None:
    t, gathering, names = here.t, table.gathering, table.sitting.seats.names
    free = span(".muted")[t("together.free", other=character(t, gathering.opponent))]
    people = {seat: f"{face} {names[seat]}" for seat, face in zip(gathering.taken, PEOPLE, strict=False)}
    seats = [li[people.get(seat, free)] for seat in range(len(gathering.places))]
    show_html(
        ol(".places", aria_live="polite")[seats], p(".muted")[t(f"together.hints.{'on' if gathering.hints else 'off'}")]
    )


def _waiting_room(here: Visit, table: SharedTable, *, watching: bool) -> None:
    t, gathering, seated = here.t, table.gathering, table.seat_of(here.player.id) is not None
    is_host = here.player.id == gathering.host
    if not is_host:
        here.follow_clock(LOOK_FOR_HOST)
    show_html(h1(".step")[t(f"games.{variant_of(table.sitting.match.game).name}.name")])
    left, right = st.columns(2)
    with left, st.container(key="note-places"):
        _seats(here, table)
        if not seated and "" in gathering.places:
            submit(t("together.sit"), "choice-sit", partial(_sit, here, table, _name_field(here)))
        host_is_gone = all(tab.player != gathering.host for tab in tabs.at_table(table.id))
        if is_host or here.browser.is_owner or (seated and host_is_gone):
            action(t("together.start"), "choice-start", table.start, type="primary", disabled=not gathering.taken)
        else:
            show_html(p(role="status")[t("together.host_starts")])
        with st.container(horizontal=True):
            if not watching:
                action(t("together.watch"), "watch", _watch, here, table)
            action(t("together.close" if is_host else "together.leave"), "leave-table", _leave, here, table)
    with right, st.container(key="note-invitation"):
        show_html(h2(".step")[t("together.invite")])
        invitation.show(here, table=table.id)


def _may_see(here: Visit, table: SharedTable) -> bool:
    """The class's tables have the same deals, so one would give another's cards away."""
    return bool(table.gathering.host) or here.player.id in table.gathering.places or here.browser.is_owner


def _come_to(here: Visit, table: SharedTable) -> None:
    """Somebody without a name is asked for one first."""
    gathering = table.gathering
    if table.seat_of(here.player.id) is not None:
        return
    if not gathering.started and "" in gathering.places:
        if here.player.name:
            with suppress(Refusal):  # another was quicker
                table.sit(here.player)
    elif here.player.id != gathering.host:
        here.tell(phrase("together.no_seat"))


def _show(here: Visit, table: SharedTable) -> None:
    watching, came_to = st.query_params.get("view") == "board", here.held("tables come to", set[str])
    table.follow_players()
    if not (watching or table.id in came_to):
        _come_to(here, table)
    came_to.add(table.id)
    if not table.gathering.started:
        _waiting_room(here, table, watching=watching)
        return
    with st.container(key="reminder"):
        if any(pupil.id in table.gathering.places for pupil in roster.pupils()):
            invitation.remind(here)
    seat, held = None if watching else table.seat_of(here.player.id), here.held("shared screen", list[SharedScreen])
    if not held or (held[0].table, held[0].seat) != (table, seat):
        held[:] = [SharedScreen(here, table, seat)]
    held[0].mount("play")


def show(here: Visit, named: str) -> None:
    here.follow(named)
    with suppress(TableClosed):
        if (table := hall.find(named)) and _may_see(here, table):
            _show(here, table)
            return
    show_html(p(".note", role="status")[here.t("together.closed")])
    action(here.t("play.new_game"), "new-game", partial(here.go_to, "play", mode="devices"), type="primary")
