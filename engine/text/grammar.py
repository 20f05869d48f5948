"""What a template may ask of a fact, as in `{row:a}`: the forms that depend on how the fact is pronounced."""

import re
from collections.abc import Callable

_VOWEL_FIRST = re.compile(r"[aáeéiíoóöőuúüű5]|1(?!\d)", re.IGNORECASE)  # öt, ötven, egy
_BY_UNITS = ("", "es", "es", "as", "es", "ös", "os", "es", "as", "es")
_BY_TENS = ("as", "es", "as", "as", "es", "es", "as", "es", "as", "es")


def _capital(words: str) -> str:
    return words[:1].upper() + words[1:]


def _with_article(words: str) -> str:
    """In Hungarian: a 2, az 5."""
    return f"{'az' if _VOWEL_FIRST.match(words) else 'a'} {words}"


def _card_noun(label: str) -> str:
    """In Hungarian: a 66-os, az 50-es, a 9♣."""
    if label.isdigit():
        tens, units = divmod(int(label) % 100, 10)
        label += f"-{_BY_UNITS[units] or _BY_TENS[tens]}"
    return _with_article(label)


SHAPES: dict[str, Callable[[str], str]] = {
    "": str,
    "Cap": _capital,
    "a": _with_article,
    "A": lambda words: _capital(_with_article(words)),
    "lap": _card_noun,
    "Lap": lambda label: _capital(_card_noun(label)),
}


class Fact(str):
    def __format__(self, shape: str) -> str:
        return SHAPES[shape](str(self))
