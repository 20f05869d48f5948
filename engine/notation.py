"""Moves as saved games spell them, read as people type them."""

import json
import re
from numbers import Integral

from .game import AnyGame, Lay, Move, Refusal, Take

Word = str | int | float

_SPACE = re.compile(r"(?<![\d\s])\s++|(?<!\s)\s++(?!\d)")
_TAKE = re.compile(r"ROW(\d{1,3})")
_HALF = re.compile(r"(HEAD|STICK)(\d{1,3})")
_LAY = re.compile(rf"(?:{_HALF.pattern}){{1,2}}")


def quoted(value: object) -> str:
    """Part of a user's file, cut short and on one line, to show in a message."""
    shown = json.dumps(value, ensure_ascii=False) if isinstance(value, Word | None) else "…"
    shown = "".join(letter if letter.isprintable() else "?" for letter in shown[:31])
    return shown if len(shown) <= 30 else shown[:29] + "…"


def _squeeze(word: Word) -> str:
    """Capitals without spaces, except one between two digits, which would change a number."""
    return _SPACE.sub("", word).upper() if isinstance(word, str) else str(word).removesuffix(".0")


def read_card(game: AnyGame, word: Word) -> int:
    if (card := game.deck.card.get(_squeeze(word))) is None:
        raise Refusal("not_a_card", word=quoted(word))
    return card


def read_move(game: AnyGame, word: object) -> Move | None:
    if word is None:
        return None
    if not isinstance(word, Word) or isinstance(word, bool):
        raise Refusal("not_a_move", word=quoted(word))
    plain = _squeeze(word)
    if plain == "PASS":
        return Lay()
    if take := _TAKE.fullmatch(plain):
        return Take(int(take[1]) - 1)
    if _LAY.fullmatch(plain):
        halves = _HALF.findall(plain)
        if len(dict(halves)) == len(halves):
            return Lay(**{half.lower(): int(row) - 1 for half, row in halves})
    if plain.startswith(("ROW", "HEAD", "STICK")):
        raise Refusal("not_a_move", word=quoted(word))
    return read_card(game, word)


def read_choice(game: AnyGame, word: str, choices: tuple[Move, ...]) -> Move:
    """A move that has to be one of these."""
    move = read_move(game, word)
    if move is None or move not in choices:
        raise Refusal("not_a_move", word=quoted(word))
    return move


def as_move(game: AnyGame, given: object) -> Move | None:
    """From a program: a move, its spelling, or a card as any kind of whole number, such as numpy's."""
    if isinstance(given, str):
        return read_move(game, given)
    if isinstance(given, Take | Lay):
        return given
    if isinstance(given, Integral) and not isinstance(given, bool):
        return int(given)
    raise Refusal("not_a_move", word=repr(given)[:30])


def write_move(game: AnyGame, move: Move | None) -> str | None:
    match move:
        case int():
            return game.deck.code[move]
        case Take(row):
            return f"row {row + 1}"
        case Lay(head, stick):
            halves = (f"{half} {row + 1}" for half, row in (("head", head), ("stick", stick)) if row is not None)
            return " ".join(halves) or "pass"
    return None
