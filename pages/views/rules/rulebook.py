"""Each variant's rules in order, as HTML for the page and for the printed sheet alike."""

from functools import cache
from html import escape

from msgspec import Struct

from engine.text.catalogue import Text
from pages.widgets.markup import tag


class Book(Struct, frozen=True):
    """Keys of rules.toml, parted by spaces. A key with `.house.` in it is a house ruling."""

    sections: dict[str, str]
    credits: str = "source"


_CIRCLE_PLAY = {
    "start": "circle.deal circle.house.hands circle.house.order",
    "turn": "table.show",
    "place": "table.a table.b circle.wrap",
}
_CIRCLE_SCORE = "circle.points circle.house.raised circle.house.left table.house.share"
_CIRCLE_OPTIONS = "table.in_turn table.house.lead circle.no_wrap circle.deals"

BOOKS = {
    "football": Book(
        {
            "start": "clash.suits football.pitch",
            "clash": "clash.show football.house.spent football.kick football.tie football.house.bonus",
            "goal": "football.house.goal football.half_time football.house.end",
            "tip": "football.tip",
        }
    ),
    "race": Book(
        {
            "start": "clash.suits race.pawns",
            "clash": "clash.show race.run race.house.tie",
            "round": "race.round race.house.finish race.house.standstill",
            "options": "race.track race.house.ace",
        }
    ),
    "rows": Book(
        {
            "start": "rows.deal",
            "turn": "table.show",
            "place": "table.a table.b rows.c",
            "score": "rows.points rows.left rows.end table.house.share",
            "options": "rows.deals table.in_turn table.house.lead",
        },
        "source rows",
    ),
    "circle": Book(_CIRCLE_PLAY | {"score": _CIRCLE_SCORE, "options": _CIRCLE_OPTIONS}, "source circle"),
    "matchsticks": Book(
        _CIRCLE_PLAY
        | {
            "matches": "matchsticks.halves matchsticks.house.when matchsticks.not_now matchsticks.collect "
            "matchsticks.unlaid matchsticks.house.left",
            "score": f"{_CIRCLE_SCORE} matchsticks.house.sum",
            "options": _CIRCLE_OPTIONS,
        },
        "source circle",
    ),
}


@cache
def rules_of(variant: str, t: Text) -> str:
    book, mark = BOOKS[variant], tag("span", "⌂ " + t("rules.house"), "mark")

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
