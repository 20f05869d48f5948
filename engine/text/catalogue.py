"""Looks words up in a language's catalogue: the TOML files in the folder that bears its code."""

import re
import tomllib
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path
from typing import Any

from babel import Locale
from babel.lists import format_list
from babel.numbers import format_decimal
from msgspec import Struct

from .grammar import Fact

FOLDER = Path(__file__).parent
LANGUAGES = tuple(sorted(path.parent.name for path in FOLDER.glob("*/games.toml")))
DEFAULT_LANGUAGE = "en"
FORMS = {"you", "zero", "one", "two", "few", "many", "other"}

Entry = dict[str, str]

_folders = [FOLDER]


class Phrase(Struct, frozen=True):
    """Something to say, in no language yet."""

    key: str
    facts: tuple[tuple[str, Any], ...] = ()


def phrase(key: str, /, **facts: Any) -> Phrase:
    return Phrase(key, tuple(facts.items()))


def _entries(table: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, Entry]]:
    for name, value in table.items():
        if isinstance(value, str):
            yield prefix + name, {"other": value}
        elif "other" in value and value.keys() <= FORMS:
            yield prefix + name, value
        else:
            yield from _entries(value, f"{prefix}{name}.")


@cache
def entries(language: str, part: str) -> dict[str, Entry]:
    """One file of a catalogue, by dotted key. Each entry maps its forms to templates."""
    files = (folder / language / f"{part}.toml" for folder in _folders)
    return dict(entry for file in files if file.exists() for entry in _entries(tomllib.loads(file.read_text("utf-8"))))


def add_words(folder: Path) -> None:
    """Take in further catalogues, laid out like ours."""
    _folders.append(folder)
    entries.cache_clear()


class Text:
    """`t("play.undo")` is the entry `undo` in play.toml; `t(a_phrase)` works too.

    An entry is a template, or a table of them: the fact `n` picks the plural form and `you=True` the form `you`.
    A fact may be a phrase, a number (written the local way, to two decimals at most) or a tuple (a list with "and").
    A template may ask for one of its `grammar.SHAPES`.
    """

    def __init__(self, language: str) -> None:
        self.language = language
        self.locale = Locale.parse(language)

    def __call__(self, key: str | Phrase, /, **facts: Any) -> str:
        if isinstance(key, Phrase):
            facts, key = dict(key.facts) | facts, key.key
        part, _, name = key.partition(".")
        forms = entries(self.language, part)[name]
        template = forms["other"]
        if facts.get("you") and "you" in forms:
            template = forms["you"]
        elif "n" in facts and len(forms) > 1:
            template = forms.get(self.locale.plural_form(abs(facts["n"])), template)
        return template.format_map({name: Fact(self.fact(value)) for name, value in facts.items()})

    def has(self, key: str) -> bool:
        part, _, name = key.partition(".")
        return name in entries(self.language, part)

    def fact(self, value: Any) -> str:
        if isinstance(value, Phrase):
            return self(value)
        if isinstance(value, tuple):
            return format_list([self.fact(item) for item in value], locale=self.locale)
        return self.number(value) if isinstance(value, int | float) else str(value)

    def number(self, value: float, *, signed: bool = False, decimals: int = 2) -> str:
        value = round(value, decimals)
        size = abs(value)
        digits = str(int(size)) if size == int(size) else format_decimal(size, "0." + "#" * decimals, self.locale)
        return ("−" if value < 0 else "+" if signed and value > 0 else "") + digits


def preferred(locales: Iterable[str]) -> str:
    """The first of a browser's locales, such as `hu-HU`, for which there is a catalogue."""
    return next(
        (code for tag in locales if (code := re.split("[-;]", tag.strip().lower())[0]) in LANGUAGES), DEFAULT_LANGUAGE
    )


@cache
def text(language: str = DEFAULT_LANGUAGE) -> Text:
    return Text(language)
