"""A position as the query of an address. Rows and players count from 1, and player 1 is "you"."""

import re
from collections.abc import Mapping
from typing import Any

import msgspec

from engine import notation, record
from engine.game import AnyGame, Refusal, View
from engine.sandbox.editor import Setup
from engine.sandbox.fields import Cards, Field, entered, written
from engine.text.catalogue import Phrase, phrase
from engine.variants import VARIANTS, variant_of

NOT_OF_THE_POSITION = ("game", "lang")


def _options(game: AnyGame) -> dict[str, Any]:
    """Those that can be set; a part of one is `raised.7`."""
    found: dict[str, Any] = {}
    for name, value in msgspec.to_builtins(game).items():
        if isinstance(value, dict):
            found |= {f"{name}.{part}": each for part, each in value.items()}
        elif name not in variant_of(game).fixed:
            found[name] = value
    return found


def _fields(game: AnyGame) -> dict[str, Field]:
    """By their names in a link: `row-0` is `row1`."""
    editor = variant_of(game).sandbox.editor(game)
    fields = editor.known_fields(editor.cast)
    return {re.sub(r"-(\d+)", lambda nth: str(int(nth[1]) + 1), field.name): field for field in fields}


def write(setup: Setup) -> dict[str, str]:
    """Only what player 1 knows, and of that only the cards and what is not as usual."""
    game, variant = setup.game, variant_of(setup.game)
    usual, values = _options(variant.game), variant.sandbox.editor(game).complete(setup.values)
    query = {"game": variant.name}
    query |= {
        name: msgspec.json.encode(value).decode() for name, value in _options(game).items() if value != usual[name]
    }
    for name, field in _fields(game).items():
        value = values[field.name]
        if value != field.default or (isinstance(field, Cards) and value):
            query[name] = written(field, value)
    return query


def of_view(game: AnyGame, view: View[Any]) -> dict[str, str]:
    """For a seat that has a card to choose."""
    return write(Setup(game, variant_of(game).sandbox.editor(game).values(view)))


def _with_option(game: AnyGame, name: str, typed: str) -> AnyGame:
    options = msgspec.to_builtins(game)
    whole, _, part = name.partition(".")
    options[whole] = options[whole] | {part: typed} if part else typed
    return record.read_game(game.name, options)


def read(variant: str, query: Mapping[str, str]) -> tuple[Setup, Phrase | None]:
    """As much of the position as can be had, and about the first part that had to be left out."""
    game, values, left_out = VARIANTS[variant].game, {}, []
    parts = {name.strip().lower(): typed for name, typed in query.items() if name not in NOT_OF_THE_POSITION}
    for name in [name for name in _options(game) if name in parts]:
        try:
            game = _with_option(game, name, parts.pop(name))
        except Refusal as refusal:
            left_out.append(phrase("position.bad_option", cause=refusal.why))
    fields = _fields(game)
    for name, typed in parts.items():
        if field := fields.get(name):
            values[field.name] = entered(field, typed)
        else:
            left_out.append(phrase("position.bad_part", word=notation.quoted(name)))
    return Setup(game, values), next(iter(left_out), None)


def holds_position(query: Mapping[str, str]) -> bool:
    return any(name not in NOT_OF_THE_POSITION for name in query)
