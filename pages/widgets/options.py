"""A widget for each option of a game, made from the options' own types."""

from typing import Any

import msgspec
import streamlit as st
from msgspec import inspect
from msgspec.structs import replace

from engine.game import AnyGame
from engine.text.catalogue import Text
from engine.variants import variant_of


def _number(label: str, low: int, high: int, value: int, key: str) -> int:
    """One beyond the limits turns into the limit. A field that knew them would show it, but keep the old number."""

    def clamp() -> None:
        st.session_state[key] = min(max(st.session_state[key], low), high)

    return st.number_input(label, value=value, key=key, on_change=clamp, persist_state="session")


def _widget(t: Text, name: str, kind: inspect.Type, value: Any, key: str) -> Any:
    if isinstance(kind, inspect.StructType):
        with st.expander(t("play.card_values")), st.container(horizontal=True):
            parts = {field.encode_name: field.type for field in kind.fields}
            return {part: _widget(t, f"{name}.{part}", parts[part], value[part], key) for part in parts}
    label, key = t(f"games.option.{name}"), f"{key}-{name}"
    match kind:
        case inspect.IntType(ge=int(low), le=int(high)):
            return _number(label, low, high, value, key)
        case inspect.UnionType(types=(inspect.IntType(ge=int(low), le=int(high)), _)):
            counts = [0, *range(low, high + 1)]
            words = {count: str(count or t("games.option.until_limit")) for count in counts}
            key = f"{key}-{t.language}"  # a browser holds a choice by its words
            chosen = st.selectbox(label, counts, counts.index(value or 0), words.__getitem__, key, filter_mode=None)
            return chosen or None
    return st.toggle(label, value, key=key, persist_state="session")


def _fields(game: AnyGame) -> dict[str, inspect.Type]:
    described = inspect.type_info(type(game))
    assert isinstance(described, inspect.StructType)
    return {field.name: field.type for field in described.fields}


def seat_counts(game: AnyGame) -> range:
    """How many can play, if that is an option."""
    match _fields(game).get("players"):
        case inspect.IntType(ge=int(low), le=int(high)):
            return range(low, high + 1)
    return range(0)


def choose_seat_count(t: Text, game: AnyGame, key: str) -> AnyGame:
    if not (counts := seat_counts(game)):
        return game
    label = t("games.option.players")
    players = st.segmented_control(label, counts, default=game.seats, required=True, key=f"{key}-players", wrap=True)
    return replace(game, players=players)


def choose_options(t: Text, game: AnyGame, key: str, but: str = "") -> AnyGame:
    """The game with the options that the user sets, `but` for one; `game` has the starting values."""
    options = msgspec.to_builtins(game)
    for name, kind in _fields(game).items():
        if name not in (*variant_of(game).fixed, but):
            options[name] = _widget(t, name, kind, options[name], key)
    return msgspec.convert(options, type(game))
