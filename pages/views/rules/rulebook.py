"""Each variant's rules in order, as HTML for the page and for the printed sheet alike."""

from functools import cache

from htpy import Element, Node, div, h1, h2, li, p, section, span, ul
from markupsafe import Markup

from engine.boards.presentation import ORIGINS, PRESENTATIONS
from engine.text.catalogue import Text
from pages.widgets.markup import rendered


@cache
def rules_of(variant: str, t: Text) -> Markup:
    book = PRESENTATIONS[variant].rulebook
    marks = {origin: span(".mark")[f"{sign} {t(f'rules.origin.{origin}.mark')}"] for origin, sign in ORIGINS.items()}

    def rule(key: str) -> Element:
        return li[t(f"rules.{key}"), " ", marks.get(key.split(".")[1])]

    sections = [
        section[h2[t(f"rules.heading.{name}")], ul[[rule(key) for key in keys.split()]]]
        for name, keys in book.sections.items()
    ]
    credits = " ".join(t(f"rules.credit.{name}") for name in book.credits.split())
    used = [origin for origin in ORIGINS if any(f".{origin}." in keys for keys in book.sections.values())]
    notes = [*(p[marks[origin], " ", t(f"rules.origin.{origin}.note")] for origin in used), p[credits]]
    return rendered([div(".rulebook")[sections], div(".small-print")[notes]])


def title_of(variant: str, t: Text) -> Node:
    return [h1[t(f"games.{variant}.name")], p(".aim")[t(f"games.{variant}.goal")]]
