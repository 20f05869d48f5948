"""Choosing, naming and deleting a browser's players."""

from time import monotonic

import streamlit as st
from htpy import h1, h2, p

from engine.room import roster
from engine.store import removals
from engine.store.browsers import Browser, Player, tidy
from engine.store.rows import new_id
from engine.tables.sitting import LONGEST_NAME
from engine.text.catalogue import phrase
from pages.app.session import Visit
from pages.views.classroom import pupils
from pages.views.players import lists, transfer
from pages.widgets.actions import action, redraw
from pages.widgets.markup import show_html

REPEAT = 2.0  # seconds after a change, in which a press on the empty form is only a repeated tap


def _choice(here: Visit) -> None:
    """The browser's players, and for an owner who plays as somebody else, that player's siblings."""
    players = here.browser.players()
    if here.player not in players:
        players += [each for each in Browser(here.player.browser).players() if each == here.player or not each.is_blank]
    lists.choice(here, players)


def _take_name(here: Visit, player: Player, typed: str) -> None:
    name = tidy(typed)
    if not name:
        if monotonic() > st.session_state.get("changed", 0) + REPEAT:
            here.tell(phrase("players.no_name"))
    elif player.is_taken(name):
        here.tell(phrase("players.taken", name=name))
    else:
        here.switch_player(player.named(name))
        st.session_state["changed"] = monotonic()
        if len(" ".join(typed.split())) > LONGEST_NAME == len(name):
            here.tell(phrase("players.shortened", name=name, most=LONGEST_NAME))


def _naming(here: Visit) -> None:
    t = here.t
    show_html(h2(".step")[t("players.names")])
    with st.form(f"naming-{here.player.tag}", clear_on_submit=True, border=False):
        typed = st.text_input(t("players.name"), key=f"name-{here.player.tag}")
        with st.container(horizontal=True):
            adding = st.form_submit_button(t("players.add"), key=f"choice-add-{here.player.tag}", type="primary")
            label = t("players.rename" if here.player.name else "players.claim")
            renaming = st.form_submit_button(label, key=f"choice-rename-{here.player.tag}")
    if adding or renaming:
        _take_name(here, Player(new_id(), "", here.browser.id) if adding else here.player, typed)
        redraw()


def _delete(here: Visit, player: Player, kind: str) -> None:
    st.session_state["deletions"] = st.session_state.get("deletions", 0) + 1
    st.session_state["changed"] = monotonic()
    if kind == "player" and here.browser.is_owner and player in roster.pupils():
        pupils.remove(here, player)
        return
    removal = removals.empty(player, kind, here.browser)
    here.confirm(phrase(f"players.deleted.{kind}", name=lists.name_of(here.t, player)), removal)


def _starting_again(here: Visit) -> None:
    """It closes after each deletion, so that a second press cannot delete anything more."""
    t, player, turn = here.t, here.player, st.session_state.get("deletions", 0)
    with st.container(key=f"reset-{player.tag}-{turn}"), st.expander(t("players.reset"), key=f"open-reset-{turn}"):
        warning = t("players.reset_warning", name=lists.name_of(t, player), days=removals.DAYS)
        show_html(p[warning])
        with st.container(horizontal=True):
            action(t("players.reset_sure"), f"choice-reset-{player.tag}-{turn}", _delete, here, player, "reset")
            if player.name:
                action(t("players.remove_sure"), f"choice-remove-{player.tag}", _delete, here, player, "player")


def show(here: Visit) -> None:
    show_html(h1[here.t("players.title")], p(".lead")[here.t("players.lead")])
    _choice(here)
    left, right = st.columns(2)
    with left:
        with st.container(key="note-names"):
            _naming(here)
        _starting_again(here)
        lists.deleted(here)
    with right:
        files = st.container(key="note-files")
        lists.others(here)
        with files:  # last, since an import takes its time
            transfer.show(here)
