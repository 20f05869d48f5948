"""The teacher's page: the way into the room, and one part of the class's work at a time."""

from collections.abc import Callable

import streamlit as st
from htpy import h1, p

from engine.room import roster
from pages.app.session import Visit
from pages.views.classroom import asking, pupils, records, seating, sending
from pages.widgets import invitation
from pages.widgets.markup import show_html
from pages.widgets.switch import linked_one_of

PARTS: dict[str, Callable[[Visit], object]] = {
    "door": invitation.show,
    "pupils": pupils.show,
    "send": sending.show,
    "question": asking.show,
    "tables": seating.show,
    "files": records.show,
}


def show(here: Visit) -> None:
    t = here.t
    show_html(h1(".step")[t("app.page.classroom")])
    if not here.browser.is_owner:
        show_html(p(".note")[t("room.owner_only")])
        return
    part = linked_one_of(t("app.page.classroom"), {name: t(f"room.part.{name}") for name in PARTS}, "part")
    with st.container(key="reminder"):
        if part not in ("door", "files") and roster.pupils():
            invitation.remind(here)
    with st.container(key=f"class-{part}"):
        PARTS[part](here)
