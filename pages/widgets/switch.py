"""A line of choices of which one is always on."""

from collections.abc import Mapping
from typing import Any

import streamlit as st


def one_of(label: str, labels: Mapping[str, str], key: str, **settings: Any) -> str:
    """The first is on to begin with, and the choice lasts for the session. Only screen readers get `label`."""
    settings.setdefault("default", next(iter(labels)))
    chosen: str = st.segmented_control(
        label,
        list(labels),
        required=True,
        format_func=labels.__getitem__,
        key=key,
        label_visibility="collapsed",
        persist_state="session",
        **settings,
    )
    return chosen


def linked_one_of(label: str, labels: Mapping[str, str], key: str) -> str:
    """The choice is `?key=` in the address, so a reload and Back return to it."""
    linked = st.query_params.get(key)
    st.session_state[key] = linked if linked in labels else next(iter(labels))
    return one_of(
        label, labels, key, default=None, on_change=lambda: st.query_params.update({key: st.session_state[key]})
    )
