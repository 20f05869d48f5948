"""A CSV file that a spreadsheet opens alike in every language.

Excel splits at commas or at semicolons, by the computer's language, but it always splits UTF-16 at tabs.
"""

import csv
import io
from collections.abc import Iterable, Sequence

from babel.numbers import format_decimal

from ..text.catalogue import LANGUAGES, Text, text

Datum = str | float | None  # None leaves a cell empty

MEDIA_TYPE = "text/csv; charset=utf-16"
KEEP_AS_TEXT = "\N{ZERO WIDTH SPACE}"  # no formula, number or date begins with it; quotes alone do not help


def _may_be_misread(words: str) -> bool:
    truths = (word for language in LANGUAGES for word in text(language)("classroom.files.truths").split())
    return not words[0].isalpha() or any(each.isdigit() for each in words) or words.upper() in truths


def _cell(t: Text, datum: Datum) -> str | int:
    if isinstance(datum, str) and datum:
        return KEEP_AS_TEXT + datum if _may_be_misread(datum) else datum
    if isinstance(datum, int | float):
        return int(datum) if datum == int(datum) else format_decimal(datum, "0.##", t.locale)
    return ""


def write(t: Text, rows: Iterable[Sequence[Datum]]) -> bytes:
    """Text stays text. Only a fraction depends on the language, by its decimal mark."""
    file = io.StringIO()
    csv.writer(file, csv.excel_tab, quoting=csv.QUOTE_NONNUMERIC).writerows(
        [_cell(t, each) for each in row] for row in rows
    )
    return ("\N{BYTE ORDER MARK}" + file.getvalue()).encode("utf-16-le")
