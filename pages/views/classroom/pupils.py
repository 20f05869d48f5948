"""The pupils: all of them live, and renaming, removing or moving one."""

from collections.abc import Callable
from functools import partial

import streamlit as st
from htpy import p
from msgspec import Struct

from engine.game import Refusal
from engine.room import hall, roster, tabs
from engine.room.codes import CODES, PERSONAL_MINUTES
from engine.room.whereabouts import by_name
from engine.store.browsers import Player
from engine.tables.sitting import LONGEST_NAME
from engine.text.catalogue import Text, phrase
from pages.app import doorkeeper, notices
from pages.app.door import DOOR, door
from pages.app.session import Visit
from pages.views.classroom import live_view
from pages.widgets import invitation
from pages.widgets.actions import action, submit
from pages.widgets.markup import show_html

REFRESH = 2  # seconds


class PupilDesk(Struct):
    """What a tab is doing with single pupils."""

    turn: int = 0  # each change clears the choice, so a repeated tap finds nobody
    moving: str = ""  # the pupil whose own code is shown


def lock_out(*players: str) -> None:
    """These have left the class: the code that they know stops working, and their open tabs are shown out."""
    CODES.renew()
    doorkeeper.show_out()
    hall.follow_players()
    for topic in (*players, DOOR):
        tabs.ring(topic)


def _change(here: Visit, desk: PupilDesk, work: Callable[[], object]) -> None:
    try:
        work()
    except Refusal as refusal:
        notices.refuse_teacher(here, refusal)
    else:
        desk.turn, desk.moving = desk.turn + 1, ""


def _rename(here: Visit, pupil: Player, typed: str) -> None:
    renamed = roster.rename(pupil, typed)
    hall.follow_players()
    tabs.ring(pupil.id)
    here.confirm(phrase("classroom.rename.done", old=pupil.name, new=renamed.name))


def remove(here: Visit, pupil: Player) -> None:
    removal = roster.remove(pupil, here.browser)
    lock_out(pupil.id)
    here.confirm(phrase("classroom.remove.done", name=pupil.name), removal)


def _begin_move(desk: PupilDesk, pupil: Player) -> None:
    if not CODES.personal(pupil.id):  # a repeated tap keeps the code that is being typed
        CODES.issue(pupil.id)
    desk.moving = pupil.id


def _move(t: Text, pupil: Player) -> None:
    if CODES.was_used(pupil.id):
        show_html(p(role="status")["✓ ", t("classroom.move.done", name=pupil.name)])
    elif not (code := CODES.personal(pupil.id)):
        show_html(p(role="status")[t("classroom.move.lapsed")])
    elif not door.urls:
        show_html(p[t("classroom.move.closed", part=phrase("room.part.door"))])
    else:
        how = t("classroom.move.how", name=pupil.name, minutes=PERSONAL_MINUTES)
        show_html(p[how], invitation.card(t, code, own="1"))


def _tools(here: Visit, desk: PupilDesk, pupil: Player) -> None:
    t, key = here.t, f"{pupil.tag}-{desk.turn}"
    label = t("classroom.rename.name")
    typed = st.text_input(
        label, "", LONGEST_NAME, f"new-name-{key}", placeholder=label, label_visibility="collapsed", width=200
    )
    submit(
        t("classroom.rename.do"), f"rename-{key}", partial(_change, here, desk, partial(_rename, here, pupil, typed))
    )
    action(t("classroom.move.do"), f"move-{key}", _begin_move, desk, pupil)
    action(t("classroom.remove.do"), f"remove-{key}", _change, here, desk, partial(remove, here, pupil))


def _one_pupil(here: Visit, pupils: list[Player]) -> None:
    t, desk = here.t, here.held("pupil desk", PupilDesk)
    tagged, label = {pupil.tag: pupil for pupil in sorted(pupils, key=by_name)}, t("classroom.choose")
    names = {tag: pupil.name for tag, pupil in tagged.items()}
    with st.container(horizontal=True):
        tag = st.selectbox(
            label,
            names,
            None,
            names.__getitem__,
            f"pupil-{desk.turn}",
            placeholder=label,
            label_visibility="collapsed",
            width=370,
        )
        if pupil := tagged.get(tag or ""):
            _tools(here, desk, pupil)
    if pupil and desk.moving == pupil.id:
        with st.container(key="note-move"):
            _move(t, pupil)


def follow_pupils(here: Visit) -> list[Player]:
    """The pupils, for a page that is to run again when they change. If there are none, it says so."""
    here.follow(roster.ROSTER)
    if not (pupils := roster.pupils()):
        show_html(p(".note")[here.t("classroom.empty", part=phrase("room.part.door"))])
    return pupils


def show(here: Visit) -> None:
    if pupils := follow_pupils(here):
        with st.container():
            _one_pupil(here, pupils)
        here.follow_clock(REFRESH)
        show_html(live_view.glance(here.t))
