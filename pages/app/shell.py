"""What surrounds every page: navigation, styles, the language switch and notices."""

import gc
import logging
import time
from concurrent.futures import CancelledError
from contextlib import suppress
from functools import cache
from threading import Timer

import streamlit as st
from streamlit.navigation.page import StreamlitPage

from engine import preparation
from engine.room import hall, roster
from engine.store import removals
from engine.store.database import database
from engine.text.catalogue import LANGUAGES, text
from pages.app import assets, notices
from pages.app.session import Visit, script, visit
from pages.widgets.actions import action, forget_actions, redraw
from pages.widgets.markup import plain

UNLISTED = ("position", "classroom", "question")  # reached by links, not from the navigation
PAGES = ("home", "learn", "rules", "play", "practice", "review", "strategy", "players", *UNLISTED)
HOUR = 3600

log = logging.getLogger(__name__)


def _navigate(here: Visit) -> StreamlitPage:
    titles = {page: here.t(f"app.page.{page}") for page in PAGES}
    if here.player.name and here.settled:
        titles["players"] = plain(here.player.name)
    pages = [
        st.Page(
            script(page), title=title, default=page == "home", visibility="hidden" if page in UNLISTED else "visible"
        )
        for page, title in titles.items()
    ]
    return st.navigation(pages, position="top")


def _chores() -> None:
    with suppress(CancelledError):  # the app is stopping
        preparation.prepare_all()
    while True:
        removals.purge()
        hall.sweep()
        time.sleep(HOUR)


@cache
def _settle_in() -> None:
    gc.freeze()  # what the imports made lives for good, so no collection need look at it again
    later = Timer(1, _chores)  # once the first page is on the screen
    later.daemon = True
    later.start()


def _switch_language(here: Visit, language: str) -> None:
    here.switch_language(language)
    if "lang" in st.query_params:
        st.query_params["lang"] = language


def _wire(here: Visit, page: str) -> None:
    t, notice = here.t, here.notice or here.shown
    facts = {
        "page": page,
        "language": t.language,
        "words": {key: t(f"app.{key}") for key in ("menu", "upload")},
        "offline": t("app.offline"),
        "sheets": assets.sheets(page),
        "player": here.settled and here.player.tag,
        "leaving": here.leaving,
        "notice": notice and id(notice),
    }
    assets.mount("shell.js", "shell", facts)
    for language in LANGUAGES:
        if language != t.language:
            action(text(language)("games.language"), f"language-{language}", _switch_language, here, language)


def _answer_bell(here: Visit, page: str) -> int:
    """Say where the tab is, and go where the teacher has sent it. Returns the rings that this run answers."""
    rings = here.bell.rings
    if here.settled:
        here.bell.show(here.player.id, page, st.query_params.to_dict())
        if summons := here.bell.take_summons():
            here.go_to(summons.page, **summons.query)
    return rings


def _wait_for_saved_games(here: Visit) -> None:
    """Without them every page would say that nothing has been played yet."""
    st.warning(plain(here.t("app.trouble.unreadable", file=str(database().path))))
    time.sleep(1)
    if database().trouble != "unreadable":
        del st.session_state["visit"]
    redraw()


def run() -> None:
    forget_actions()
    here, corner = visit(), st.container(key="corner", horizontal=True)
    assumed = {"player": here.settled and here.player.tag, "upright": here.upright}
    with corner:
        tab = assets.mount("shell.js", "tab", assumed, "tab", on_tab_change=lambda: None).get("tab")
    if not here.hear(tab):
        here.bell.touch()
        if not (here.shown and here.shown.undo):  # any other notice stays until the next click
            here.shown = None
    here.lost_player = not here.follow_player()
    here.follow_link()
    page = _navigate(here)
    name = page.url_path or PAGES[0]
    st.set_page_config(f"{here.t(f'app.page.{name}')} · {here.t('app.name')}", assets.FILES["icon.svg"], "wide")
    if name != here.page:
        here.leaving = None
    rings = _answer_bell(here, name)
    with corner:
        _wire(here, name)
    above = st.container(key="notices")  # always there, so that a notice moves nothing else to a new place
    if database().trouble == "unreadable":
        _wait_for_saved_games(here)
    if here.settled:
        here.turn_to(name)
        page.run()
        with above:  # last, since drawing the page may have found something to tell
            notices.show(here)
        if here.bell.topics != {here.player.id} or here.bell.every or roster.is_pupil(here.player):
            with corner:
                assets.mount("bell.js", "bell", {"address": here.bell.address, "rings": rings})
    _settle_in()


def apologise(error: Exception) -> bool:
    log.error("A page failed", exc_info=error)
    st.error(visit().t("app.fault"))
    return True
