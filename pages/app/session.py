"""The visit: which browser and player a tab is, in which language, on what kind of screen."""

from collections.abc import Callable, Generator
from pathlib import Path
from typing import Any, Literal, TypeVar
from urllib.parse import urlencode

import streamlit as st
from msgspec import Struct, field, to_builtins
from msgspec.structs import replace

from engine.room import roster
from engine.store.browsers import Browser, Player
from engine.store.player_store import PlayerStore
from engine.store.removals import Removal
from engine.store.rows import new_id
from engine.text.catalogue import LANGUAGES, Phrase, Text, phrase, preferred, text
from pages.app.bell import Bell
from pages.app.gate import COOKIE, browser_of

T = TypeVar("T")
Pace = Literal["slow", "normal", "quick"]


class Comfort(Struct, frozen=True):
    """How a browser likes its tables."""

    pace: Pace = "normal"
    sound: bool = False
    look_first: bool | None = None  # unless chosen, only in a guided game


class Notice(Struct, frozen=True, eq=False):
    words: Phrase
    warning: bool
    undo: Removal | None = None


class Visit(Struct):
    browser: Browser
    player: Player
    t: Text
    upright: bool
    comfort: Comfort
    bell: Bell = field(default_factory=Bell)
    settled: bool = True  # whose tab this is; not so until the tab has told, where there is a choice
    holdings: tuple[str, dict[str, Any]] = ("", {})  # whose, and what
    reported: Any = None  # the tab's last report
    asked_language: str | None = None  # the last `?lang=` that was followed
    page: str | None = None
    came_from: str | None = None  # another page, in the run that leaves it
    leaving: dict[str, Any] | None = None
    notice: Notice | None = None  # for the next page drawn
    shown: Notice | None = None  # on the page now
    importing: tuple[str, Generator[float, None, Player]] | None = None  # a file's name, and the steps that remain
    knows_of_rescue: bool = False
    lost_player: bool = False  # in this run, so its click was made for somebody who has been deleted

    @property
    def store(self) -> PlayerStore:
        return self.player.store

    def held(self, name: str, make: Callable[[], T]) -> T:
        """What a page holds for this tab, for as long as the same player sits at it."""
        if self.holdings[0] != self.player.id:
            self.holdings = self.player.id, {}
        if name not in self.holdings[1]:
            self.holdings[1][name] = make()
        found: T = self.holdings[1][name]
        return found

    def set_comfort(self, **changes: Any) -> None:
        self.comfort = replace(self.comfort, **changes)
        self.browser.settings.set_note("comfort", to_builtins(self.comfort))

    def tell(self, words: Phrase) -> None:
        """That something did not go as asked."""
        self.notice = Notice(words, True)

    def confirm(self, words: Phrase, undo: Removal | None = None) -> None:
        self.notice = Notice(words, False, undo)

    def go_to(self, page: str, **query: str) -> None:
        """From a button's work, leave for another page."""
        self.leaving = {"id": new_id(), "address": f"/{page}?{urlencode(query)}".removesuffix("?")}

    def forward_to(self, page: str, **query: str) -> None:
        """From an address that has moved. Back does not return to it."""
        self.go_to(page, **query)
        assert self.leaving
        self.leaving["moved"] = True

    def follow(self, topic: str) -> None:
        """Have the page run again whenever `tabs.ring` names this. Call it before reading what may change."""
        self.bell.topics.add(topic)

    def follow_clock(self, seconds: float) -> None:
        """Have the page run again every so often."""
        self.bell.every = seconds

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
        self.upright = tab.get("upright") is True
        self.reported, self.settled = tab, True
        return True

    def follow_player(self) -> bool:
        """Another tab may have renamed or deleted whoever plays in this one. Says whether they are still there."""
        was, found = self.player, self.browser.player(self.player.id)
        self.player = found or (roster.pupils_at(self.browser.id) or self.browser.players())[0]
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
    upright = st.context.cookies.get(f"{COOKIE}_upright") == "true"
    return Visit(
        browser, browser.usual_player(), text(language), upright, browser.settings.note("comfort", Comfort) or Comfort()
    )


def visit() -> Visit:
    if "visit" not in st.session_state:
        browser = browser_of(st.context.cookies.get(COOKIE))
        here = st.session_state["visit"] = arrive(browser or Browser(new_id()))
        named = here.browser.players()[1:]
        is_only_pupil = named == [here.player] and roster.is_pupil(here.player)  # who cannot play as the guest
        here.settled = is_only_pupil or not (named or here.browser.others())
        if browser is None:
            here.tell(phrase("app.no_cookie"))
    found: Visit = st.session_state["visit"]
    return found
