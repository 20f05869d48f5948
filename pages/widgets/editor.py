"""The one editor of positions: widgets made from the fields that a game offers."""

from contextlib import nullcontext
from itertools import groupby
from typing import Any

import streamlit as st
from htpy import Node, b, div, p, span
from msgspec.structs import replace
from streamlit.delta_generator import DeltaGenerator

from engine.game import AnyGame
from engine.sandbox.editor import Setup
from engine.sandbox.fields import Cards, Field, Number, OneOf, entered, written
from engine.text.catalogue import Phrase, Text
from engine.text.narration import Cast
from engine.variants import variant_of
from pages.app import assets
from pages.app.session import Visit
from pages.widgets import seat_names
from pages.widgets.markup import show_html, suited
from pages.widgets.options import choose_options, seat_counts

FEW = 13  # so many cards can all be shown as switches


def _is_typed(field: Cards) -> bool:
    return len(field.deck.cards) > FEW


def _switches(t: Text, field: Cards, value: Any, key: str) -> Any:
    shown = [] if isinstance(value, str) else sorted({*value})
    names = {card: t(field.deck.label(card)) for card in field.deck.cards}
    held = st.pills(
        t(field.label), names, selection_mode="multi", default=shown, format_func=names.__getitem__, key=key, wrap=True
    )
    return value if sorted(held) == shown else tuple(sorted(held))


def _choice(t: Text, field: OneOf, value: Any, key: str) -> Any:
    words = {option: t(name) for option, name in field.options.items()}
    index = list(words).index(value) if value in words else None
    key = f"option-{key}-{len(words)}"
    chosen = st.selectbox(t(field.label), list(words), index, words.__getitem__, key, placeholder="", filter_mode=None)
    return value if chosen is None else chosen


def _typed(t: Text, field: Number | Cards, value: Any, key: str) -> Any:
    """Whatever is typed comes back, so the page never goes on answering to what the field held before."""
    if isinstance(field, Cards):
        kind, blank = "cards", t.fact(field.blank or "")
    else:
        kind, blank = "signed" if field.least < 0 or field.halves else "digits", str(field.default)
    with st.container(key=f"{kind}-{key}", gap=None):
        shown = "" if value == field.default else written(field, value)
        value = entered(field, st.text_input(t(field.label), shown, key=key, placeholder=blank, autocomplete="off"))
        if isinstance(value, str):
            show_html(span(".misread"))
        elif isinstance(field, Cards) and value:
            faces = [span[suited(t(field.deck.label(card)))] for card in value]
            show_html(div(".typed", aria_hidden="true")[faces])
    return value


def _widget(t: Text, field: Field, value: Any, key: str) -> Any:
    if isinstance(field, OneOf):
        return _choice(t, field, value, key)
    if isinstance(field, Cards) and not _is_typed(field):
        return _switches(t, field, value, key)
    return _typed(t, field, value, key)


def _options(t: Text, game: AnyGame, key: str) -> AnyGame:
    if not game.__struct_fields__:
        return game
    if counts := seat_counts(game):
        label, index = t("games.option.players"), counts.index(game.seats)
        game = replace(game, players=st.selectbox(label, counts, index, key=f"count-{key}-players", filter_mode=None))
    with st.expander(t("play.options")), st.container(gap="xsmall"):
        return choose_options(t, game, key, but="players")


def _cast(here: Visit, game: AnyGame) -> Cast:
    return seat_names.for_example(here, game).viewpoint.cast


def show(here: Visit, draft: Setup, key: str, *, all_hands: bool) -> Setup:
    """The draft as the user has now set it. With a new `key` the widgets start again from `draft`.

    A value stays in the draft while the options put its field away.
    """
    t, values = here.t, dict(draft.values)
    with st.container(key="editor", gap="xsmall"):
        assets.mount("editor.js", "editor-keyboards", None)
        game = _options(t, draft.game, key)
        editor = variant_of(game).sandbox.editor(game)
        fields = (editor.fields if all_hands else editor.known_fields)(_cast(here, game))
        shown = editor.complete(values)
        for way in {field.way_to_type for field in fields if isinstance(field, Cards) and _is_typed(field)}:
            show_html(p(".muted")[suited(t(way))])
        for group, members in groupby(fields, lambda field: field.group):
            fold = st.expander(t(f"sandbox.group.{group}")) if group else nullcontext()
            with fold, st.container(key=f"fields-{group or 'main'}", horizontal=True):
                for field in members:
                    # The browser holds a choice by its words, which another language changes.
                    value = _widget(t, field, shown[field.name], f"{key}-{t.language}-{field.name}")
                    if value != shown[field.name]:
                        values[field.name] = value
    return Setup(game, values)


def unreadable(here: Visit, draft: Setup) -> Phrase | None:
    """About the first field whose text cannot be read."""
    editor = variant_of(draft.game).sandbox.editor(draft.game)
    return editor.unreadable(editor.complete(draft.values), _cast(here, draft.game))


def objection(here: Visit, draft: Setup, fault: Phrase) -> DeltaGenerator:
    """Says why the draft will not do. Returns its box, for the ways out."""
    t, misread = here.t, unreadable(here, draft)
    words: list[Node] = [b["✗ "], t(misread)] if misread else [b["✗ " + t("sandbox.impossible")], " ", suited(t(fault))]
    box = st.container(key="impossible", gap="xsmall")
    with box:
        show_html(div(role="alert")[p[words]])
    return box
