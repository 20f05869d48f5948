"""Widgets for setting up a position, made from the fields that its game offers."""

from functools import cache
from typing import Any

import streamlit as st
from htpy import p

from engine.cards import Deck
from engine.game import AnyGame
from engine.sandbox.editor import Cards, Field, Number, OneOf
from engine.sandbox.experiment import Setup
from engine.text.catalogue import Text
from engine.variants import variant_of
from pages.app.session import Visit
from pages.widgets import seat_names
from pages.widgets.markup import show_html
from pages.widgets.options import choose_options

FEW = 13  # so many cards can all be shown as switches


@cache
def _labels(deck: Deck, t: Text) -> dict[int, str]:
    return {card: t(deck.label(card)) for card in deck.cards}


def _widget(t: Text, game: AnyGame, field: Field, value: Any, key: str) -> Any:
    label = t(field.label)
    match field:
        case Number():
            return st.number_input(label, 0, field.most, value, key=f"number-{key}")
        case OneOf():
            words = {option: t(name) for option, name in field.options.items()}
            index, key = list(words).index(value), f"option-{key}-{len(words)}"
            return st.selectbox(label, list(words), index, words.__getitem__, key, filter_mode=None)
        case Cards():
            cards, key = game.deck.cards, f"cards-{key}"
            name = _labels(game.deck, t).__getitem__
            if len(cards) <= FEW:
                held = st.pills(
                    label, cards, selection_mode="multi", default=value, format_func=name, key=key, wrap=True
                )
                return sorted(held)
            blank = t(field.blank or "sandbox.no_card")
            return st.multiselect(label, cards, value, name, key, placeholder=blank, select_all=False, wrap=True)


def show(here: Visit, draft: Setup, key: str) -> Setup:
    """The draft as the user has now set it. With a new `key` the widgets start again from `draft`."""
    t = here.t
    show_html(p(".muted")[t("sandbox.editor")])
    game = draft.game
    if game.__struct_fields__:
        with st.expander(t("play.options")), st.container(key="position-options"):
            game = choose_options(t, game, key)
    editor = variant_of(game).sandbox.editor(game)
    values = editor.complete(draft.values)
    with st.container(key="position", horizontal=True):
        fields = editor.fields(seat_names.for_example(here, game).viewpoint.cast)
        key = f"{key}-{t.language}"  # the browser holds a choice by its words, which another language changes
        return Setup(game, {f.name: _widget(t, game, f, values[f.name], f"{key}-{f.name}") for f in fields})
