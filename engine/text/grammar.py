"""What a template may ask of a fact, as in `{row:a}`: Hungarian forms that depend on how the fact is pronounced."""

import re
from collections.abc import Callable

_VOWEL_FIRST = re.compile(r"[aáeéiíoóöőuúüű5]|1(?!\d)", re.IGNORECASE)  # öt, ötven, egy
_BY_UNITS = ("", "es", "es", "as", "es", "ös", "os", "es", "as", "es")
_BY_TENS = ("as", "es", "as", "as", "es", "es", "as", "es", "as", "es")
_SUITS = {"♣": "treff", "♦": "káró", "♥": "kőr", "♠": "pikk"}
_NUMBERS = ("kettes", "hármas", "négyes", "ötös", "hatos", "hetes", "nyolcas", "kilences", "tízes")
_PICTURES = {"A": "ász", "B": "bubi", "D": "dáma", "K": "király"}

OBJECT, YOURS, THEIRS = range(3)  # the forms of a noun
_FORMS = {  # by its ending
    "ász": ("ászt", "ászod", "ásza"),
    "bubi": ("bubit", "bubid", "bubija"),
    "dáma": ("dámát", "dámád", "dámája"),
    "király": ("királyt", "királyod", "királya"),
    "as": ("ast", "asod", "asa"),
    "os": ("ost", "osod", "osa"),
    "es": ("est", "esed", "ese"),
    "ös": ("öst", "ösöd", "öse"),
}


def _with_article(words: str) -> str:
    return f"{'az' if _VOWEL_FIRST.match(words) else 'a'} {words}"


def _numbered(label: str) -> str:
    """66 becomes 66-os; any other label stays as it is printed."""
    if not label.isdigit():
        return label
    tens, units = divmod(int(label) % 100, 10)
    return f"{label}-{_BY_UNITS[units] or _BY_TENS[tens]}"


def _spoken(label: str) -> str:
    """A card's label as it is said: 66-os, dáma, káró hármas."""
    rank, suit = label[:-1], _SUITS.get(label[-1])
    if suit:
        return f"{suit} {_PICTURES.get(rank) or _NUMBERS[int(rank) - 2]}"
    return _PICTURES.get(label) or _numbered(label)


def _inflected(label: str, form: int) -> str:
    noun = _spoken(label)
    ending = next(filter(noun.endswith, _FORMS))
    return noun.removesuffix(ending) + _FORMS[ending][form]


SHAPES: dict[str, Callable[[str], str]] = {
    "": str,
    "cap": str,
    "a": _with_article,  # az 5
    "lap": lambda label: _with_article(_numbered(label)),  # a 66-os, a 3♦
    "szóval": lambda label: _with_article(_spoken(label)),  # a káró hármas
    "lapot": lambda label: _with_article(_inflected(label, OBJECT)),  # a káró hármast
    "lapod": lambda label: _with_article(_inflected(label, YOURS)),  # a káró hármasod
    "lapja": lambda label: _inflected(label, THEIRS),  # káró hármasa
}


class Fact(str):
    def __format__(self, shape: str) -> str:
        """A shape that is written with a capital gives a capital."""
        words = SHAPES[shape.lower()](str(self))
        return words[:1].upper() + words[1:] if shape[:1].isupper() else words
