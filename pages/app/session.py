"""The visit: which browser and player this is, in which language, on how wide a screen."""

import re

import streamlit as st
from babel import negotiate_locale
from msgspec import Struct

from engine.store.players import Household, PlayerStore, new_id
from engine.text.catalogue import DEFAULT_LANGUAGE, LANGUAGES, Phrase, Text, phrase, text

COOKIE = "pitch_and_rows"
_ID = re.compile(r"[0-9a-f]{32}")


class Visit(Struct):
    household: Household
    store: PlayerStore  # of whoever is playing
    name: str  # theirs; blank until they give one
    t: Text
    narrow: bool
    asked_language: str | None = None  # the last `?lang=` that was followed
    page: str | None = None
    came_from: str | None = None  # another page, in the run that leaves it
    notice: Phrase | None = None  # shown once, on the next page drawn

    def switch_player(self, player: str) -> None:
        players = self.household.players()
        player = player if player in players else self.household.browser
        self.store, self.name = PlayerStore(player), players[player]
        self.household.settings.set_note("player", player)

    def switch_language(self, language: str) -> None:
        self.t = text(language)
        self.household.settings.set_note("language", language)


def arrive(browser: str) -> Visit:
    household = Household(browser)
    players, player = household.players(), household.settings.note("player")
    player = player if player in players else browser
    language = household.settings.note("language")
    if language not in LANGUAGES:
        language = negotiate_locale([st.context.locale or ""], LANGUAGES, sep="-", aliases={}) or DEFAULT_LANGUAGE
    narrow = st.context.cookies.get(f"{COOKIE}_narrow") == "true"
    return Visit(household, PlayerStore(player), players[player], text(language.lower()), narrow)


def adopt(browser: object) -> None:
    """Take the id that the browser keeps, or a new one if it has none."""
    st.session_state["visit"] = arrive(browser if isinstance(browser, str) and _ID.fullmatch(browser) else new_id())


def visit() -> Visit:
    if "visit" not in st.session_state:
        adopt(st.context.cookies.get(COOKIE))
    found: Visit = st.session_state["visit"]
    return found


def follow_player() -> None:
    """Another tab may have renamed or removed whoever plays in this one."""
    here = visit()
    if here.household.players().get(here.store.player) != here.name:
        here.switch_player(here.store.player)


def follow_link() -> None:
    """Obey `?lang=`, once."""
    here, asked = visit(), st.query_params.get("lang")
    if asked is not None and asked != here.asked_language:
        here.asked_language = asked
        if asked.lower() in LANGUAGES:
            here.switch_language(asked.lower())
        else:
            here.notice = phrase("app.bad_language", languages=", ".join(LANGUAGES))
