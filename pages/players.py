"""Players: siblings share a browser, each with their own progress and games."""

from functools import partial

import streamlit as st

from engine.store import player_file
from engine.store.players import PlayerStore, new_id
from engine.tables.sitting import LONGEST_NAME
from engine.text.catalogue import phrase
from pages.app import shell
from pages.widgets import files
from pages.widgets.actions import action
from pages.widgets.markup import plain, tag

here = shell.open_page("players")
t, household, store = here.t, here.household, here.store
players = household.players()


def take_name(player: str) -> None:
    name = " ".join(st.session_state["name"].split())[:LONGEST_NAME]
    if not name:
        here.notice = phrase("players.no_name")
    elif name.casefold() in {known.casefold() for known in household.players().values()}:
        here.notice = phrase("players.taken", name=name)
    else:
        household.name(player, name)
        here.switch_player(player)


def import_player(data: bytes) -> None:
    """Always as a new player, so that nobody's games are overwritten."""
    unpacked, player = player_file.unpack(data), new_id()
    wanted = unpacked.name.strip() or t("players.imported")
    numbered = (f"{wanted[: LONGEST_NAME - 4]} {count}" for count in range(2, len(players) + 3))
    unpacked.put_on(PlayerStore(player))
    household.name(player, next(name for name in (wanted, *numbered) if name not in players.values()))
    here.switch_player(player)


def start_again(*, leave: bool) -> None:
    store.empty()
    if leave:
        household.remove(store.player)
    here.switch_player(household.browser if leave else store.player)


st.html(tag("h1", t("players.title")) + tag("p", t("players.lead"), "lead"))
with st.container(horizontal=True):
    for player, name in players.items():
        playing = player == store.player
        label = "✓ " * playing + plain(name or t("players.unnamed"))
        action(label, f"player-{player}", here.switch_player, player, type="primary" if playing else "secondary")

naming, moving = st.columns(2)
with naming, st.container(key="note-names"):
    st.html(tag("h2", t("players.names"), "step"))
    with st.form("naming", clear_on_submit=True, border=False):
        st.text_input(t("players.name"), max_chars=LONGEST_NAME, key="name")
        with st.container(horizontal=True):
            st.form_submit_button(t("players.add"), key="add", on_click=take_name, args=(new_id(),), type="primary")
            label = t("players.rename" if here.name else "players.claim")
            st.form_submit_button(label, key="rename", on_click=take_name, args=(store.player,))

with naming, st.expander(t("players.reset")):
    st.html(tag("p", t("players.reset_warning", name=here.name or t("players.unnamed"), n=store.count())))
    with st.container(horizontal=True):
        action(t("players.reset_sure"), f"choice-reset-{store.player}", lambda: start_again(leave=False))
        if here.name:
            action(t("players.remove_sure"), f"choice-remove-{store.player}", lambda: start_again(leave=True))

with moving, st.container(key="note-files"):
    st.html(tag("h2", t("players.files"), "step") + tag("p", t("players.files_lead")))
    packed = partial(player_file.pack, store, here.name)
    st.download_button(t("players.export"), packed, "player.json", "application/json", "export", on_click="ignore")
    files.upload(t("players.import"), "import", import_player, player_file.MEGABYTES)
