"""The visit: which browser and player a tab is, in which language, on how wide a screen."""

from collections.abc import Generator
from pathlib import Path
from time import monotonic
from typing import Any
from urllib.parse import urlencode

import streamlit as st
from msgspec import Struct

from engine.store.browsers import Browser, Player
from engine.store.player_store import PlayerStore
from engine.store.removals import Removal
from engine.store.rows import new_id
from engine.text.catalogue import LANGUAGES, Phrase, Text, phrase, preferred, text
from pages.app.gate import COOKIE, browser_of

LOADING = 2.0  # seconds; by then library.js has told if plotly is late


class Notice(Struct, frozen=True, eq=False):
    words: Phrase
    warning: bool
    undo: Removal | None = None


class Visit(Struct):
    browser: Browser
    player: Player
    t: Text
    narrow: bool
    settled: bool = True  # whose tab this is; not so until the tab has told, where there is a choice
    lacks_plotly: bool = False
    first_board: float | None = None  # when it was sent
    reported: Any = None  # the tab's last report
    asked_language: str | None = None  # the last `?lang=` that was followed
    page: str | None = None
    came_from: str | None = None  # another page, in the run that leaves it
    leaving: dict[str, str] | None = None
    notice: Notice | None = None  # for the next page drawn
    shown: Notice | None = None  # on the page now
    importing: tuple[str, Generator[float, None, Player]] | None = None  # a file's name, and the steps that remain
    knows_of_rescue: bool = False

    @property
    def store(self) -> PlayerStore:
        return self.player.store

    def wants_pictures(self) -> bool:
        """Whether a board needs a picture to stand in for plotly: at first, and then if the tab says so."""
        self.first_board = self.first_board or monotonic()
        return self.lacks_plotly or monotonic() < self.first_board + LOADING

    def tell(self, words: Phrase) -> None:
        """That something did not go as asked."""
        self.notice = Notice(words, True)

    def confirm(self, words: Phrase, undo: Removal | None = None) -> None:
        self.notice = Notice(words, False, undo)

    def go_to(self, page: str, **query: str) -> None:
        """From a button's work, leave for another page."""
        self.leaving = {"id": new_id(), "address": f"/{page}?{urlencode(query)}".removesuffix("?")}

    def switch_player(self, player: Player) -> None:
        self.player = player
        self.browser.choose(player)

    def switch_language(self, language: str) -> None:
        self.t = text(language)
        self.browser.settings.set_note("language", language)

    def hear(self, tab: Any) -> bool:
        """Take in what shell.js reports. Says whether that is news, and so the cause of this run."""
        if not isinstance(tab, dict) or tab == self.reported:
            return False
        if not self.settled:
            self.player = self.browser.tagged(tab.get("player")) or self.player
        self.narrow, self.lacks_plotly = tab.get("narrow") is True, tab.get("lacks_plotly") is True
        self.reported, self.settled = tab, True
        return True

    def follow_player(self) -> bool:
        """Another tab may have renamed or deleted whoever plays in this one. Says whether they are still there."""
        was, found = self.player, self.browser.player(self.player.id)
        self.player = found or self.browser.players()[0]
        gone = found is None or (bool(was.name) and not found.name)
        if gone and was.name and not self.notice:
            self.tell(phrase("players.gone", name=was.name))
        return not gone

    def turn_to(self, page: str) -> None:
        self.page, self.came_from = page, self.page if self.page != page else None
        if self.came_from:
            self.shown = None
            self.stop_importing()

    def stop_importing(self) -> None:
        if self.importing:
            self.tell(phrase("players.stopped", file=self.importing[0]))
            self.importing = None

    def follow_link(self) -> None:
        """Obey `?lang=`, once."""
        asked = st.query_params.get("lang")
        if asked is not None and asked != self.asked_language:
            self.asked_language = asked
            if asked.lower() in LANGUAGES:
                self.switch_language(asked.lower())
            else:
                self.tell(phrase("app.bad_language", languages=", ".join(LANGUAGES)))


def script(page: str) -> Path:
    return Path(__file__).parents[1] / f"{page}.py"


def arrive(browser: Browser) -> Visit:
    language = preferred((browser.settings.note("language", str) or "", st.context.locale or ""))
    narrow = st.context.cookies.get(f"{COOKIE}_narrow") == "true"
    return Visit(browser, browser.usual_player(), text(language), narrow)


def visit() -> Visit:
    if "visit" not in st.session_state:
        browser = browser_of(st.context.cookies.get(COOKIE))
        here = st.session_state["visit"] = arrive(browser or Browser(new_id()))
        here.settled = not (here.browser.players()[1:] or here.browser.others())
        if browser is None:
            here.tell(phrase("app.no_cookie"))
    found: Visit = st.session_state["visit"]
    return found
