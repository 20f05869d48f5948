"""What the app has to tell above any page: about the saved games, and about the last click."""

from collections.abc import Callable
from typing import Any

import streamlit as st
from htpy import p

from engine.store import removals
from engine.store.database import database
from engine.store.removals import Removal
from engine.text.catalogue import phrase
from pages.app.session import Visit
from pages.widgets.actions import action
from pages.widgets.markup import plain


def undo(here: Visit, removal: Removal) -> None:
    player = removals.undo(removal)
    if removal.kind == "player":
        here.switch_player(player)
    here.tell(phrase(f"players.restored.{removal.kind}", name=player.name or phrase("players.unnamed")))


def _with_button(key: str, words: str, label: str, work: Callable[..., object], *args: Any) -> None:
    with st.container(key=f"notice-{key}", horizontal=True, vertical_alignment="center"):
        st.html(str(p(role="alert")[words]))
        action(label, f"choice-{key}", work, *args)


def show(here: Visit) -> None:
    t, saved = here.t, database()
    if saved.trouble and saved.trouble != "unreadable":  # which the shell waits out
        st.warning(t(f"app.trouble.{saved.trouble}"))
    if saved.set_aside and not here.knows_of_rescue:
        words = t("app.rescued", file=saved.set_aside.name)
        _with_button("rescued", words, t("app.ok"), setattr, here, "knows_of_rescue", True)
    if damage := removals.unreported_damage(here.player):
        words = " ".join([*(t(f"app.damaged.{table}", n=count) for table, count in damage.items()), t("app.unharmed")])
        _with_button("damage", words, t("app.ok"), removals.acknowledge_damage, here.player, here.browser)
    here.shown, here.notice = here.notice or here.shown, None
    if here.shown and (removal := here.shown.undo):
        _with_button(f"restore-{removal.id}", t(here.shown.words), t("play.undo"), undo, here, removal)
    elif here.shown:
        st.warning(plain(t(here.shown.words)))
