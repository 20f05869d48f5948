"""What surrounds every page: navigation, styles, the language switch and notices."""

import gc
from contextvars import copy_context
from functools import cache
from threading import Timer

import streamlit as st
from streamlit.navigation.page import StreamlitPage

from engine.bots import warmup
from engine.store.database import database
from engine.text.catalogue import LANGUAGES, text
from pages.app import assets, session
from pages.app.server import send_at_once, stay_home
from pages.app.session import Visit
from pages.widgets.actions import action, forget_actions
from pages.widgets.markup import plain

PAGES = ("home", "learn", "rules", "play", "review", "strategy", "players")


def navigate() -> StreamlitPage:
    session.follow_player()
    session.follow_link()
    here = session.visit()
    titles = {page: here.t(f"app.page.{page}") for page in PAGES}
    if here.name:
        titles["players"] = plain(here.name)
    st.session_state["navigated"] = True
    pages = [st.Page(f"pages/{page}.py", title=title, default=page == "home") for page, title in titles.items()]
    return st.navigation(pages, position="top")


@cache
def _settle_in() -> None:
    send_at_once()
    gc.freeze()  # what the imports made lives for good, so no collection need look at it again
    stay_home()
    later = Timer(1, warmup.start)  # once the first page is on the screen
    later.daemon = True
    later.start()


def _heard() -> None:
    """The browser has told its width, or an id that another tab gave it first."""
    told = st.session_state["shell"].get("browser") or {}
    if told.get("id") != session.visit().household.browser:
        session.adopt(told.get("id"))
    session.visit().narrow = told.get("narrow") is True


def _switch_language(language: str) -> None:
    session.visit().switch_language(language)
    if "lang" in st.query_params:
        st.query_params["lang"] = language


def open_page(page: str) -> Visit:
    """Every page starts here, since a cold server opened on a deep link runs the page without the entry script."""
    if not st.session_state.pop("navigated", False):
        copy_context().run(navigate)  # in a copy, or the page's widgets would get the entry script's ids
        del st.session_state["navigated"]
    forget_actions()
    here = session.visit()
    t, here.page, here.came_from = here.t, page, here.page if here.page != page else None
    st.set_page_config(f"{t(f'app.page.{page}')} · {t('app.name')}", assets.FILES["icon.svg"], layout="wide")
    with st.container(key="corner", horizontal=True):
        facts = {
            "cookie": session.COOKIE,
            "id": here.household.browser,
            "narrow": here.narrow,
            "page": page,
            "pages": PAGES,
        }
        facts |= {
            "language": t.language,
            "words": {key: t(f"app.{key}") for key in ("menu", "upload")},
            "assets": assets.addresses(),
        }
        assets.mount("shell.js", "shell", facts, on_browser_change=_heard)
        for language in LANGUAGES:
            if language != t.language:
                action(text(language)("games.language"), f"language-{language}", _switch_language, language)
    with st.container(key="notices"):  # always there, so that a notice moves nothing else to a new place
        if trouble := database().trouble:
            st.warning(t(f"app.trouble.{trouble}"))
        if here.notice:
            st.warning(plain(t(here.notice)))
            here.notice = None
    _settle_in()
    return here
