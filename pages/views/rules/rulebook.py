"""Each variant's rules in order, as HTML for the page and for the printed sheet alike."""

from functools import cache
from html import escape

from engine.text.catalogue import Text
from pages.boards.presentation import PRESENTATIONS
from pages.widgets.markup import tag


@cache
def rules_of(variant: str, t: Text) -> str:
    book, mark = PRESENTATIONS[variant].rulebook, tag("span", "⌂ " + t("rules.house"), "mark")

    def rule(key: str) -> str:
        return f"<li>{escape(t(f'rules.{key}'))} {mark * ('.house.' in key)}</li>"

    sections = "".join(
        f"<section>{tag('h2', t(f'rules.heading.{name}'))}<ul>{''.join(map(rule, keys.split()))}</ul></section>"
        for name, keys in book.sections.items()
    )
    credits = " ".join(t(f"rules.credit.{name}") for name in book.credits.split())
    notes = f"<p>{mark} {escape(t('rules.house_note'))}</p>{tag('p', credits)}"
    return f'<div class="rulebook">{sections}</div><div class="small-print">{notes}</div>'


def title_of(variant: str, t: Text) -> str:
    return tag("h1", t(f"games.{variant}.name")) + tag("p", t(f"games.{variant}.goal"), "aim")
