"""Buttons that do their work exactly once, before the page is drawn."""

from collections.abc import Callable
from functools import partial
from typing import Any, NoReturn

import streamlit as st

from pages.app.session import visit


def forget_actions() -> None:
    """Start a page's list of what its buttons do. Streamlit would keep every button's arguments for the whole visit."""
    st.session_state["actions"] = {}


def _do(key: str) -> None:
    if work := st.session_state["actions"].get(key):
        st.session_state["done"] = key
        if visit().follow_player():  # or else the click was made for somebody who has been deleted
            work()


def give_way() -> None:
    """End this run here if a click is waiting or the tab has closed."""
    st.session_state.get("done")  # Streamlit checks at any look at the state


def redraw() -> NoReturn:
    """Run the page again, unless a click is waiting: `st.rerun` alone would take its place."""
    give_way()
    st.rerun()


def action(label: str, key: str, work: Callable[..., object], *args: Any, **look: Any) -> None:
    """A button that calls `work(*args)`.

    A callback saves a second run, but a restarted server does not know it yet; then the button's own value stands in.
    """
    st.session_state["actions"][key] = partial(work, *args)
    clicked = st.button(label, key=key, on_click=_do, args=(key,), **look)
    if clicked and st.session_state.pop("done", None) != key and not visit().lost_player:
        work(*args)
        redraw()


def submit(label: str, key: str, work: Callable[[], object], **look: Any) -> None:
    """A button for work that uses the fields drawn before it. A callback would miss what was typed just now."""
    if st.button(label, key=key, **look) and not visit().lost_player:
        work()
        redraw()
