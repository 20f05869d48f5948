"""Each variant's rules in order, as HTML for the page and for the printed sheet alike."""

from functools import cache

from htpy import Element, Node, div, h1, h2, li, p, section, span, ul
from markupsafe import Markup

from engine.text.catalogue import Text
from pages.boards.presentation import PRESENTATIONS
from pages.widgets.markup import rendered


@cache
def rules_of(variant: str, t: Text) -> Markup:
    book, mark = PRESENTATIONS[variant].rulebook, span(".mark")["⌂ " + t("rules.house")]

    def rule(key: str) -> Element:
        return li[t(f"rules.{key}"), " ", mark if ".house." in key else None]

    sections = [
        section[h2[t(f"rules.heading.{name}")], ul[[rule(key) for key in keys.split()]]]
        for name, keys in book.sections.items()
    ]
    credits = " ".join(t(f"rules.credit.{name}") for name in book.credits.split())
    notes = [p[mark, " ", t("rules.house_note")], p[credits]]
    return rendered([div(".rulebook")[sections], div(".small-print")[notes]])


def title_of(variant: str, t: Text) -> Node:
    return [h1[t(f"games.{variant}.name")], p(".aim")[t(f"games.{variant}.goal")]]
