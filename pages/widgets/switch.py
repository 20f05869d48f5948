"""A line of choices of which one is always on."""

from collections.abc import Mapping
from typing import Any

import streamlit as st


def one_of(label: str, labels: Mapping[str, str], key: str, **settings: Any) -> str:
    """The first is on to begin with, and the choice lasts for the session. Only screen readers get `label`."""
    chosen: str = st.segmented_control(
        label,
        list(labels),
        default=next(iter(labels)),
        required=True,
        format_func=labels.__getitem__,
        key=key,
        label_visibility="collapsed",
        persist_state="session",
        **settings,
    )
    return chosen
