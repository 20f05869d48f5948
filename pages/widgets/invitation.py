"""The room's address, code and QR code, and the owner's button that opens and closes it."""

from functools import lru_cache
from urllib.parse import urlencode

import segno
import streamlit as st
from htpy import Element, b, code, details, div, img, li, p, small, summary, ul

from engine.game import Refusal
from engine.room import roster
from engine.room.codes import CODES
from engine.text.catalogue import Text, phrase
from pages.app.door import DOOR, door
from pages.app.doorkeeper import JOIN
from pages.app.session import Visit
from pages.widgets.actions import action
from pages.widgets.markup import show_html

REMEDIES = ("network", "typing", "firewall", "isolated", "moved")


@lru_cache(maxsize=64)
def _qr(link: str) -> str:
    """Dark on light in either theme, as cameras expect."""
    return segno.make_qr(link).svg_data_uri(light="white", omitsize=True, encode_minimal=True)


def card(t: Text, short_code: str, **query: str) -> Element:
    """How a device gets in, while the room is open. `query` goes into the link and its QR code."""
    address = door.urls[0] + (JOIN if door.is_fixed_open else "")
    link = f"{door.urls[0]}{JOIN}?{urlencode({'code': short_code} | query)}"
    return div(".invitation")[
        img(src=_qr(link), alt=t("room.qr")),
        div[
            small[t("room.scan")],
            b(".address")[address],
            small[t("room.join.code")],
            b(".code")[f"{short_code[:3]} {short_code[3:]}"],
            small[t("room.link"), " ", code[link]],
        ],
    ]


def _remedies(t: Text) -> Element:
    others = [li[t("room.remedy.others", addresses=tuple(door.urls[1:]))]] if door.urls[1:] else []
    return details[summary[t("room.remedies")], ul[[li[t(f"room.remedy.{name}")] for name in REMEDIES], others]]


def _open(here: Visit) -> None:
    try:
        door.open()
    except Refusal as refusal:
        here.tell(phrase("room.not_opened", cause=refusal.why))


def remind(here: Visit) -> None:
    """For the owner, on a page that needs the pupils: after a restart they wait at a closed door."""
    here.follow(DOOR)
    if here.browser.is_owner and not door.urls:
        with st.container(key="notice-closed-room", horizontal=True, vertical_alignment="center"):
            show_html(p(role="alert")[here.t("room.shut_out")])
            action(here.t("room.open"), "reopen-room", _open, here)


def show(here: Visit, **query: str) -> None:
    t, is_owner = here.t, here.browser.is_owner
    here.follow(DOOR)
    if door.urls:
        show_html(card(t, CODES.room, **query), _remedies(t))
        if door.is_fixed_open:
            show_html(p(".muted")[t("room.fixed_open")])
        elif is_owner:
            action(t("room.close"), "close-room", door.close)
    elif is_owner:
        show_html(p[t("room.meaning", most=roster.MOST_PUPILS)])
        action(t("room.open"), "open-room", _open, here, type="primary")
    else:
        show_html(p[t("room.closed")])
