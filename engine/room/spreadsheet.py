"""A CSV file that a spreadsheet opens rightly by a double click."""

import csv
import io
from collections.abc import Iterable, Sequence

from babel import Locale
from babel.numbers import format_decimal, get_decimal_symbol

from ..text.catalogue import LANGUAGES, text

Datum = str | float | None  # None leaves a cell empty

KEEP_AS_TEXT = "\N{ZERO WIDTH SPACE}"  # no formula, number or date begins with it; quotes alone do not help


def _may_be_misread(words: str) -> bool:
    truths = (word for language in LANGUAGES for word in text(language)("classroom.files.truths").split())
    return not words[0].isalpha() or any(each.isdigit() for each in words) or words.upper() in truths


def _cell(locale: Locale, datum: Datum) -> str | int:
    if isinstance(datum, str) and datum:
        return KEEP_AS_TEXT + datum if _may_be_misread(datum) else datum
    if isinstance(datum, int | float):
        return int(datum) if datum == int(datum) else format_decimal(datum, "0.##", locale)
    return ""


def write(locale: Locale, rows: Iterable[Sequence[Datum]]) -> bytes:
    """For a spreadsheet in this locale. Where the decimal mark is a comma, Excel splits at semicolons."""
    file, separator = io.StringIO(), ";" if get_decimal_symbol(locale) == "," else ","
    writer = csv.writer(file, delimiter=separator, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows([_cell(locale, each) for each in row] for row in rows)
    return file.getvalue().encode("utf-8-sig")  # without the byte order mark, Excel garbles accents
