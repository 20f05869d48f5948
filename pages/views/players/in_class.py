"""The Players page of a device in the class, where names and players are the teacher's to change."""

import streamlit as st
from htpy import a, h1, p

from engine.room import roster
from pages.app.doorkeeper import JOIN
from pages.app.session import Visit
from pages.views.players import lists
from pages.widgets import files
from pages.widgets.markup import show_html


def show(here: Visit) -> None:
    t, pupils = here.t, roster.pupils_at(here.browser.id)
    show_html(h1[here.player.name or t("players.title")], p(".lead")[t("room.seen")])
    if pupils != [here.player]:
        lists.choice(here, pupils)
    show_html(p[a(".again", href=f"{JOIN}?again&lang={t.language}")[t("classroom.own.again")]])
    with st.container(key="note-files", width=480):
        show_html(p[t("classroom.own.export")])
        files.download_player(here)
