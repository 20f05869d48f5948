"""Choosing one of the five variants, by picture or by link."""

from collections.abc import Callable

import streamlit as st
from htpy import Element

from engine.boards.pictures import picture_of
from engine.variants import VARIANTS
from pages.app.pictures import picture_address
from pages.app.query import asked, set_query
from pages.app.session import Visit
from pages.widgets.actions import action
from pages.widgets.markup import show_html, stylesheet


def linked_variant(here: Visit) -> str | None:
    """The variant that `?game=` names. A wrong name gets a message."""
    variant = asked("game")
    if "game" in st.query_params and variant not in VARIANTS:
        st.warning(here.t("app.bad_game"))
    return variant if variant in VARIANTS else None


def shown_variant(here: Visit, last: str) -> str:
    """The linked variant, or else the one that was `last` in use on arrival, to which Back then returns."""
    key = f"unlinked {here.page}"
    if here.came_from or key not in st.session_state:
        st.session_state[key] = last
    here.bell.subject = linked_variant(here) or str(st.session_state[key])
    return here.bell.subject


def _pictures(language: str) -> Element:
    addresses = {variant: picture_address(picture_of(variant, language)) for variant in VARIANTS}
    return stylesheet(f'.st-key-game-{variant}{{--picture:url("{address}")}}' for variant, address in addresses.items())


def pick_variant(here: Visit, chosen: str | None, then: Callable[[str], object] | None = None, **kept: str) -> None:
    """A line of picture buttons. A click sets `?game=`, clears all but the `kept` parameters and calls `then`."""

    def pick(variant: str) -> None:
        set_query(**kept, game=variant)
        if then:
            then(variant)

    show_html(_pictures(here.t.language))
    with st.container(key="games", horizontal=True, gap="xsmall"):
        for variant in VARIANTS:
            label, look = here.t(f"games.{variant}.name"), "secondary"
            if variant == chosen:
                label, look = f"✓ {label}", "primary"
            action(label, f"game-{variant}", pick, variant, type=look)


def remembered_variant(here: Visit) -> str:
    """Offer the variants on a page that comes back to the one it last showed, and return the one to show."""
    key = f"{here.page}-variant"
    variant = st.session_state[key] = shown_variant(here, st.session_state.get(key) or next(iter(VARIANTS)))
    pick_variant(here, variant)
    return variant
