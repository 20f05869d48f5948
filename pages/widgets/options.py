"""A widget for each option of a game, made from the options' own types."""

from typing import Any

import msgspec
import streamlit as st
from msgspec import inspect

from engine.game import AnyGame
from engine.text.catalogue import Text
from engine.variants import variant_of


def _widget(t: Text, name: str, kind: inspect.Type, value: Any, key: str) -> Any:
    if isinstance(kind, inspect.StructType):
        with st.container(horizontal=True):
            parts = {field.encode_name: field.type for field in kind.fields}
            return {part: _widget(t, f"{name}.{part}", parts[part], value[part], key) for part in parts}
    label, key = t(f"games.option.{name}"), f"{key}-{name}"
    match kind:
        case inspect.IntType(ge=low, le=high):
            return st.number_input(label, low, high, value, key=key, persist_state="session")
        case inspect.UnionType(types=(inspect.IntType(ge=int(low), le=int(high)), _)):
            counts = [0, *range(low, high + 1)]
            words = {count: str(count or t("games.option.until_limit")) for count in counts}
            index = counts.index(value or 0)
            return st.selectbox(label, counts, index, words.__getitem__, key=key, persist_state="session") or None
    return st.toggle(label, value, key=key, persist_state="session")


def choose_options(t: Text, game: AnyGame, key: str) -> AnyGame:
    """The game with the options that the user sets; `game` has the starting values."""
    options = msgspec.to_builtins(game)
    described = inspect.type_info(type(game))
    assert isinstance(described, inspect.StructType)
    for field in described.fields:
        if field.name not in variant_of(game).fixed:
            options[field.name] = _widget(t, field.name, field.type, options[field.name], key)
    return msgspec.convert(options, type(game))
