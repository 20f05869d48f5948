"""The table of contents: which part is open, and the ways to the others."""

from collections.abc import Callable

import streamlit as st
from htpy import h1
from msgspec import Struct

from engine.variants import VARIANTS
from pages.app import assets
from pages.app.query import asked, set_query
from pages.app.session import Visit, script
from pages.views.strategy import advice, footballer, poker_face, race, rows, tournament
from pages.views.strategy.chapter_page import ChapterPage
from pages.widgets.actions import action, redraw
from pages.widgets.markup import show_html
from pages.widgets.waiting import warm


class Chapter(Struct, frozen=True):
    face: str
    variant: str | None  # whose solver it needs
    parts: dict[str, Callable[[ChapterPage], None]]

    @property
    def first_part(self) -> str:
        return next(iter(self.parts))


CHAPTERS = {
    "poker-face": Chapter(
        "🎭", "football", {"stranger": poker_face.stranger, "notes": poker_face.notes, "hat": poker_face.hat}
    ),
    "advice": Chapter("📜", "football", {"peek": advice.peek, "pupils": advice.pupils}),
    "footballer": Chapter("⚽", "football", {"opening": footballer.opening}),
    "race": Chapter("🏁", "race", {"challenge": race.challenge, "secret": race.secret, "ace": race.ace}),
    "rows": Chapter("🃏", "rows", dict.fromkeys(("gaps", "full", "purpose", "matchstick"), rows.puzzle_page)),
    "tournament": Chapter("🏆", None, {"bet": tournament.bet}),
}
PLACES = [(chapter, part) for chapter in CHAPTERS for part in CHAPTERS[chapter].parts]


def _linked(here: Visit) -> tuple[str, str]:
    """The part that `?chapter=` and `?part=` name. A wrong name gets a message."""
    chapter, part = asked("chapter"), asked("part")
    in_chapter = [place for place in PLACES if place[0] == chapter or not chapter]
    found = [place for place in in_chapter if place[1] == part or not part]
    if not found:
        st.warning(here.t("strategy.bad_link"))
    return (found or in_chapter or PLACES)[0]


def _forward(here: Visit) -> bool:
    """The footballer's "position" has a page of its own. Says whether the link leads there."""
    if asked("part") != "position" or asked("chapter") not in ("footballer", ""):
        return False
    if not here.leaving:
        here.forward_to("position", game="football")
        redraw()
    return True


def _go(chapter: str, part: str) -> None:
    if part == CHAPTERS[chapter].first_part:
        set_query(chapter=chapter)
    else:
        set_query(chapter=chapter, part=part)


def _tab(label: str, key: str, chosen: bool, *place: str) -> None:
    action(label, key, _go, *place, type="primary" if chosen else "secondary")


def _onward(here: Visit, place: tuple[str, str]) -> None:
    t = here.t
    if place == PLACES[-1]:
        st.page_link(script("play"), label=t("strategy.go_play"))
        return
    chapter, part = PLACES[PLACES.index(place) + 1]
    name = t(f"strategy.{chapter}.{part}.name" if chapter == place[0] else f"strategy.{chapter}.name")
    action(
        t("strategy.next" if chapter == place[0] else "strategy.next_chapter", name=name), "onward", _go, chapter, part
    )


def show(here: Visit) -> None:
    if _forward(here):
        return
    t = here.t
    chapter, part = _linked(here)
    variant, parts = CHAPTERS[chapter].variant, CHAPTERS[chapter].parts
    with st.container(key="chapters", horizontal=True, gap="xsmall"):
        for name, each in CHAPTERS.items():
            label = f"{each.face} {t(f'strategy.{name}.tab')}"
            _tab(label, f"chapter-{name}", name == chapter, name, each.first_part)
    with st.container(key="chapter", horizontal=True, vertical_alignment="center", gap="xsmall"):
        show_html(h1(".step")[f"{list(CHAPTERS).index(chapter) + 1}. {t(f'strategy.{chapter}.name')}"])
        for name in parts if len(parts) > 1 else ():
            _tab(t(f"strategy.{chapter}.{name}.name"), f"part-{name}", name == part, chapter, name)
        assets.mount("strategy.js", "page-turner", [chapter, part])
    page = ChapterPage(here, chapter, part)
    if variant:
        with page.waiting:
            warm(VARIANTS[variant].game)
    parts[part](page)
    with page.onward:
        _onward(here, (chapter, part))
