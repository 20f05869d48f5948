"""The fields of a position. Each reads its value as people type it, and writes it as saved games would."""

import re
from functools import cache
from typing import Any

from msgspec import Struct

from ..cards import FRENCH, NUMBERS, SUITS, Deck, suit_of
from ..game import Hand
from ..text.catalogue import LANGUAGES, Phrase, phrase, text

LONGEST = 500  # letters, more than any deck takes
QUOTED = 20  # letters of a wrong word that a message repeats
WAYS_TO_TYPE = {FRENCH: "suited", NUMBERS: "numbers"}

_WORD = re.compile(r"[^\s,;.]+")
_SUITED_CARD = re.compile(r"(?:10|.)[CDHS♣♦♥♠]|.+")
_NUMBER = re.compile(r"[-+]?[0-9]{1,6}(\.[0-9]{1,6})?")


class Unreadable(ValueError):
    def __init__(self, key: str, word: str, **facts: Any) -> None:
        shown = word if len(word) <= QUOTED else word[:QUOTED] + "…"
        self.why = phrase(f"sandbox.unreadable.{key}", word=shown, **facts)


class Number(Struct, frozen=True):
    name: str
    label: Phrase
    most: int
    least: int = 0
    default: int = 0
    halves: bool = False  # it may end in .5
    group: str = ""

    def offers(self, value: object) -> bool:
        step = 0.5 if self.halves else 1
        return isinstance(value, int | float) and self.least <= value <= self.most and value % step == 0

    def read(self, typed: str) -> float:
        digits = re.sub(r"[−–]\s*", "-", typed).replace(",", ".") or str(self.default)
        if not (_NUMBER.fullmatch(digits) and self.offers(number := float(digits))):
            raise Unreadable("half" if self.halves else "whole", typed, least=self.least, most=self.most)
        return int(number) if number.is_integer() else number

    def write(self, value: float) -> str:
        return f"{value:g}"


class OneOf(Struct, frozen=True):
    name: str
    label: Phrase
    options: dict[int, Phrase]
    default: int
    codes: dict[int, str] = {}  # of the options that are not written as their own number
    group: str = ""

    def offers(self, value: object) -> bool:
        return isinstance(value, int) and value in self.options

    def read(self, typed: str) -> int:
        options = {self.write(option): option for option in self.options}
        if typed.lower() not in options:
            raise Unreadable("option", typed, options=", ".join(options))
        return options[typed.lower()]

    def write(self, value: int) -> str:
        return self.codes.get(value, str(value))


@cache
def _spellings(deck: Deck) -> dict[str, int]:
    """Each card by its code and by its label in any language, a suit as a sign or as a letter."""
    labels = {text(language)(deck.label(card)).upper(): card for language in LANGUAGES for card in deck.cards}
    if deck is FRENCH:
        labels |= {label[:-1] + SUITS[suit_of(card)]: card for label, card in labels.items()}
    return labels | deck.card


class Cards(Struct, frozen=True):
    name: str
    label: Phrase
    deck: Deck
    default: Hand = ()
    blank: Phrase | None = None  # what it means to leave it empty, if it may be
    group: str = ""

    @property
    def way_to_type(self) -> Phrase:
        return phrase(f"sandbox.typing.{WAYS_TO_TYPE.get(self.deck, 'codes')}", codes=self.write(self.deck.cards[-4:]))

    def offers(self, value: object) -> bool:
        return isinstance(value, tuple) and all(card in self.deck.code for card in value)

    def read(self, typed: str) -> Hand:
        spellings, cards = _spellings(self.deck), list[int]()
        for word in _WORD.findall(re.sub(r"\s+(?=[♣♦♥♠])|[\ufe0e\ufe0f]", "", typed)):  # a phone's suits are emoji
            parts = _SUITED_CARD.findall(word.upper()) if self.deck is FRENCH else [word.upper()]
            if not all(part in spellings for part in parts):
                raise Unreadable("card", word, way=self.way_to_type)
            cards += [spellings[part] for part in parts]
        return tuple(cards)

    def write(self, value: Hand) -> str:
        return " ".join(self.deck.code[card] for card in value)


Field = Number | OneOf | Cards


def entered(field: Field, typed: str) -> Any:
    """The value; or, if it cannot be read, the text itself, which then waits to be corrected."""
    typed = typed.strip()[:LONGEST]
    try:
        return field.read(typed)
    except Unreadable:
        return typed


def written(field: Field, value: Any) -> str:
    return value if isinstance(value, str) else field.write(value)


def complaint(field: Field, value: Any) -> Phrase | None:
    """Why text that waits in a field cannot be read."""
    try:
        field.read(written(field, value))
    except Unreadable as error:
        return phrase("sandbox.unreadable.field", field=field.label, cause=error.why)
    return None
