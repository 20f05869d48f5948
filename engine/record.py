"""Saved games: format 1, read as people type it and written in full."""

import json
from collections import Counter
from functools import cache
from typing import Any

import msgspec
from msgspec import Struct, inspect

from .game import AnyGame, Deal, Hand, Move, Refusal
from .match import Match
from .notation import Word, quoted, read_card, read_move, write_move
from .text.catalogue import Phrase, phrase
from .variants import VARIANTS

FORMAT = 1
MAX_BYTES = 1_000_000


class _Deal(Struct):
    rows: list[Word]
    hands: list[list[Word]]


def convert(value: object, kind: Any, key: str, /, **facts: Any) -> Any:
    """The value as `kind`, taking a string for a number, or the refusal `key`."""
    try:
        return msgspec.convert(value.strip() if isinstance(value, str) else value, kind, strict=False)
    except (msgspec.ValidationError, UnicodeError):
        raise Refusal(key, **facts) from None


def _pairs(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found = {key: value.strip() if isinstance(value, str) else value for key, value in pairs}
    if len(found) < len(pairs):
        raise Refusal("key_twice", key=quoted(Counter(key for key, _ in pairs).most_common(1)[0][0]))
    return found


def parse(data: bytes, limit: int = MAX_BYTES) -> dict[str, Any]:
    """A JSON object in UTF-8, -16 or -32, with or without a byte-order mark."""
    if len(data) > limit:
        raise Refusal("too_big", limit=f"{limit:,}")
    try:
        found = json.loads(data, object_pairs_hook=_pairs)
    except json.JSONDecodeError as error:
        word = error.doc[error.pos : error.pos + 8].strip()
        key = "not_json" if word else "cut_short" if error.doc.strip() else "empty"
        raise Refusal(key, line=error.lineno, column=error.colno, word=quoted(word)) from None
    except UnicodeError:
        raise Refusal("not_text") from None
    except Refusal:
        raise
    except (RecursionError, ValueError):
        raise Refusal("not_a_record") from None
    if not isinstance(found, dict):
        raise Refusal("not_a_record")
    return found


def _allowed(kind: inspect.Type) -> Phrase:
    match kind:
        case inspect.IntType(ge=low, le=high):
            return phrase("errors.allowed.range", low=low, high=high)
        case inspect.UnionType(types=types):
            return phrase("errors.allowed.nullable", allowed=_allowed(types[0]))
        case inspect.StructType(fields=fields):
            keys = tuple(field.encode_name for field in fields)
            return phrase("errors.allowed.table", keys=keys, allowed=_allowed(fields[0].type))
    return phrase("errors.allowed.switch")


@cache
def _options(kind: type[AnyGame]) -> dict[str, tuple[Any, Phrase]]:
    """Each option's type, and what it allows in words."""
    return {field.name: (field.type, _allowed(inspect.type_info(field.type))) for field in msgspec.structs.fields(kind)}


def read_game(name: object, options: dict[str, Any]) -> AnyGame:
    games = {variant.game.name: type(variant.game) for variant in VARIANTS.values()}
    kind = games.get(name.lower()) if isinstance(name, str) else None
    if kind is None:
        raise Refusal("unknown_game", word=quoted(name), games=", ".join(games))
    chosen = {}
    for option, value in options.items():
        if option not in _options(kind):
            raise Refusal("unknown_option", word=quoted(option))
        form, allowed = _options(kind)[option]
        chosen[option] = convert(value, form, "bad_option", option=option, allowed=allowed)
    return kind(**chosen)


def _read_deal(game: AnyGame, entry: object, number: int) -> Deal:
    def cards(words: list[Word]) -> Hand:
        return tuple(read_card(game, word) for word in words)

    try:
        written = convert(entry, _Deal, "deal_shape")
        deal = Deal(cards(written.rows), tuple(tuple(sorted(cards(hand))) for hand in written.hands))
        game.check_deal(deal, number)
    except Refusal as refusal:
        raise Refusal("deal", number=number, cause=refusal.why) from None
    return deal


def _play(match: Match, entry: object, number: int) -> Match:
    moves: list[Move | None] = []
    try:
        if not isinstance(entry, list):
            raise Refusal("move_shape")
        for seat, word in enumerate(entry):
            try:
                moves.append(read_move(match.game, word))
            except Refusal as refusal:
                raise Refusal("seat", seat=seat, cause=refusal.why) from None
        return match.play(moves)
    except Refusal as refusal:
        key = "move_seat" if refusal.why.key == "errors.seat" else "move"
        raise Refusal(key, number=number, cause=refusal.why) from None


def read(record: dict[str, Any]) -> Match:
    """Replay a parsed saved game, or refuse it with the place and the cause."""
    for key in ("format", "game", "moves"):
        if key not in record:
            raise Refusal("key_missing", key=key)
    version = convert(record["format"], int, "bad_format")
    if version != FORMAT:
        raise Refusal("newer_format", found=quoted(version)) if version > FORMAT else Refusal("bad_format")
    options = convert(record.get("options"), dict | None, "not_an_object", key="options")
    game = read_game(record["game"], options or {})
    deals = convert(record.get("deals"), list | None, "not_a_list", key="deals")
    match = Match.begin(game, tuple(_read_deal(game, deal, number) for number, deal in enumerate(deals or (), 1)))
    for number, entry in enumerate(convert(record["moves"], list, "not_a_list", key="moves"), 1):
        match = _play(match, entry, number)
    if match.outcome.over and match.dealt < len(match.deals):
        raise Refusal("deal", number=match.dealt + 1, cause=Refusal("deal_too_many").why)
    return match


def write(match: Match) -> dict[str, Any]:
    game, code = match.game, match.game.deck.code
    record = {"format": FORMAT, "game": game.name, "options": msgspec.to_builtins(game)}
    if deals := match.deals[: match.dealt] if match.outcome.over else match.deals:
        record["deals"] = [
            {
                "rows": [code[card] for card in deal.rows],
                "hands": [[code[card] for card in hand] for hand in deal.hands],
            }
            for deal in deals
        ]
    return record | {"moves": [[write_move(game, move) for move in step.moves] for step in match.steps]}


def load(data: bytes) -> Match:
    return read(parse(data))
