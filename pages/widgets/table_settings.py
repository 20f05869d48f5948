"""What is set for a shared table besides its game."""

import streamlit as st

from engine.game import AnyGame
from engine.text.catalogue import Text
from engine.variants import variant_of
from pages.widgets.seat_names import character


def choose(t: Text, game: AnyGame) -> tuple[str, bool]:
    """The opponent for the empty seats, and whether hints are allowed."""
    variant = variant_of(game)
    labels = {name: character(t, name) for name in variant.ladder}
    key = f"filler-{variant.name}-{t.language}"  # a browser holds a choice by its words
    opponent = st.selectbox(t("together.filler"), labels, 0, labels.__getitem__, key, filter_mode=None, width=240)
    return opponent, st.toggle(t("together.allow_hints"), key="hints", persist_state="session")
