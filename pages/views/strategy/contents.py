"""The table of contents: which part is open, and the ways to the others."""

from pkgutil import resolve_name

import streamlit as st

from engine.variants import VARIANTS
from pages.app import assets
from pages.app.session import Visit
from pages.views.strategy.chapter_page import ChapterPage
from pages.widgets import thinking
from pages.widgets.actions import action
from pages.widgets.markup import tag

# Each chapter's picture, the game that it needs warmed up, and its parts.
CHAPTERS = {
    "poker-face": ("🎭", "football", ("stranger", "notes", "hat")),
    "advice": ("📜", "football", ("peek", "pupils")),
    "footballer": ("⚽", "football", ("opening", "position")),
    "race": ("🏁", "race", ("challenge", "secret", "ace")),
    "rows": ("🃏", "rows", ("gaps", "full", "purpose", "matchstick")),
    "tournament": ("🏆", None, ("bet",)),
}
PLACES = [(chapter, part) for chapter, (*_, parts) in CHAPTERS.items() for part in parts]


def _linked(here: Visit) -> tuple[str, str]:
    """The part that `?chapter=` and `?part=` name. A wrong name gets a message."""
    chapter, part = (st.query_params.get(name, "").strip().lower() for name in ("chapter", "part"))
    in_chapter = [place for place in PLACES if place[0] == chapter or not chapter]
    found = [place for place in in_chapter if place[1] == part or not part]
    if not found:
        st.warning(here.t("strategy.bad_link"))
    return (found or in_chapter or PLACES)[0]


def _go(chapter: str, part: str) -> None:
    kept = {name: value for name, value in st.query_params.items() if name == "lang"}
    st.query_params.from_dict(kept | {"chapter": chapter} | ({} if part == CHAPTERS[chapter][2][0] else {"part": part}))


def _tab(label: str, key: str, chosen: bool, *place: str) -> None:
    action(label, key, _go, *place, type="primary" if chosen else "secondary")


def _onward(here: Visit, place: tuple[str, str]) -> None:
    t = here.t
    if place == PLACES[-1]:
        st.page_link("pages/play.py", label=t("strategy.go_play"))
        return
    chapter, part = PLACES[PLACES.index(place) + 1]
    name = t(f"strategy.{chapter}.{part}.name" if chapter == place[0] else f"strategy.{chapter}.name")
    action(
        t("strategy.next" if chapter == place[0] else "strategy.next_chapter", name=name), "onward", _go, chapter, part
    )


def show(here: Visit) -> None:
    t = here.t
    chapter, part = _linked(here)
    _, variant, parts = CHAPTERS[chapter]
    with st.container(key="chapters", horizontal=True, gap="xsmall"):
        for name, (face, _, (first, *_)) in CHAPTERS.items():
            _tab(f"{face} {t(f'strategy.{name}.tab')}", f"chapter-{name}", name == chapter, name, first)
    with st.container(key="chapter", horizontal=True, vertical_alignment="center", gap="xsmall"):
        st.html(tag("h1", f"{list(CHAPTERS).index(chapter) + 1}. {t(f'strategy.{chapter}.name')}", "step"))
        for name in parts if len(parts) > 1 else ():
            _tab(t(f"strategy.{chapter}.{name}.name"), f"part-{name}", name == part, chapter, name)
        assets.mount("strategy.js", "page-turner", [chapter, part])
    page = ChapterPage(here, chapter, part)
    if variant:
        with page.waiting:
            thinking.warm(VARIANTS[variant], t)
    resolve_name(f"pages.views.strategy.{chapter.replace('-', '_')}:{part}")(page)
    with page.onward:
        _onward(here, (chapter, part))
