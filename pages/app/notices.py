"""What the app has to tell above any page: about the saved games, and about the last click."""

from collections.abc import Callable
from functools import partial
from typing import Any

import streamlit as st
from htpy import p

from engine.game import Refusal
from engine.room import hall, roster
from engine.store import removals
from engine.store.database import database
from engine.store.removals import Removal
from engine.text.catalogue import Phrase, Text, phrase
from pages.app.session import Visit
from pages.widgets.actions import action
from pages.widgets.markup import plain


def refuse_teacher(here: Visit, refusal: Refusal) -> None:
    """In the teacher's own words, where those of the roster are meant for a pupil at the door."""
    own = Phrase(refusal.why.key.replace("errors.", "classroom.refused."), refusal.why.facts)
    here.tell(own if here.t.has(own.key) else refusal.why)


def _readmit(here: Visit, removal: Removal) -> None:
    try:
        here.confirm(phrase("classroom.remove.undone", name=roster.readmit(removal).name))
        hall.follow_players()
    except Refusal as refusal:
        refuse_teacher(here, refusal)


def undo(here: Visit, removal: Removal) -> None:
    if removal.kind == "player" and here.browser.is_owner and removal.player.id in roster.everyone_ever():
        _readmit(here, removal)
        return
    player = removals.undo(removal)
    if removal.kind == "player":
        here.switch_player(player)
    here.confirm(phrase(f"players.restored.{removal.kind}", name=player.name or phrase("players.unnamed")))


def _with_button(key: str, words: str, label: str, work: Callable[..., object], *args: Any) -> None:
    with st.container(key=f"notice-{key}", horizontal=True, vertical_alignment="center"):
        st.html(str(p(role="alert")[words]))
        action(label, f"choice-{key}", work, *args)


@st.fragment(run_every=2)
def _trouble(t: Text) -> None:
    """It goes by itself once saving has resumed."""
    if (trouble := database().trouble) and trouble != "unreadable":  # which the shell waits out
        st.warning(t(f"app.trouble.{trouble}"))


def _call_to_table(here: Visit) -> None:
    """For a player who has left a shared table at which others still sit."""
    for table, _ in hall.tables():
        if (seat := table.seat_of(here.player.id)) is not None:
            here.follow(table.id)
            if table.misses(seat) and "table" not in st.query_params:
                go = partial(here.go_to, "play", table=table.id)
                _with_button(f"table-{table.id}", here.t("together.calling"), here.t("together.go_back"), go)


def show(here: Visit) -> None:
    t, saved = here.t, database()
    if saved.trouble:
        _trouble(t)
    if saved.set_aside and not here.knows_of_rescue:
        words = t("app.rescued", file=saved.set_aside.name)
        _with_button("rescued", words, t("app.ok"), setattr, here, "knows_of_rescue", True)
    if damage := removals.unreported_damage(here.player):
        words = " ".join([*(t(f"app.damaged.{table}", n=count) for table, count in damage.items()), t("app.unharmed")])
        _with_button("damage", words, t("app.ok"), removals.acknowledge_damage, here.player, here.browser)
    _call_to_table(here)
    here.shown, here.notice = here.notice or here.shown, None
    if here.shown and (removal := here.shown.undo):
        _with_button(f"restore-{removal.id}", t(here.shown.words), t("play.undo"), undo, here, removal)
    elif here.shown:
        (st.warning if here.shown.warning else st.success)(plain(t(here.shown.words)))
