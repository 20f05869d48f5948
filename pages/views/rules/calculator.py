"""The matchstick score calculator, with its working."""

from collections.abc import Iterator

import streamlit as st
from htpy import div, h2, p, span, strong
from msgspec.structs import replace

from engine.games.table import HEAD, Pile
from engine.text.catalogue import Text
from engine.text.narration import working
from pages.widgets.markup import sheet, show_html

MATCHES = 6  # one for each player of the largest circle
POINTS = 200  # beyond any pile of cards, however high the raised values


def steps(pile: Pile) -> Iterator[tuple[str, str, float]]:
    """The pile built up half by half: what is added, what that does, and the score so far."""
    so_far = Pile(points=pile.points)
    yield "cards", "", so_far.score
    for name, change in (("heads", f"+ {HEAD}"), ("own_head", f"− {HEAD}"), ("sticks", "× 2"), ("own_stick", "÷ 2")):
        for count in range(getattr(pile, name)):
            so_far = replace(so_far, **{name: count + 1})
            yield name, change, so_far.score


def show(t: Text) -> None:
    refusals = []

    def number(name: str, least: int, most: int, value: int) -> int:
        """The field is not told its limits: beyond them it would keep the old number, and so the old answer."""
        label = t(f"rules.calculator.{name}")
        found = st.number_input(label, value=value, key=f"sum-{name}", persist_state="session")
        if not least <= found <= most:
            refusals.append(t("rules.calculator.beyond", field=label, least=least, most=most))
        return found

    def switch(name: str) -> bool:
        return st.toggle(t(f"rules.calculator.{name}"), key=f"sum-{name}", persist_state="session")

    show_html(h2(".step")[t("rules.calculator.title")], p(".muted")[t("rules.calculator.lead")])
    points = number("cards", -POINTS, POINTS, 7)
    with st.container(horizontal=True):
        heads, sticks = number("heads", 0, MATCHES, 1), number("sticks", 0, MATCHES, 1)
    pile = Pile((), points, heads, sticks, switch("own_head"), switch("own_stick"))
    if max(heads + pile.own_head, sticks + pile.own_stick) > MATCHES:
        refusals.append(t("rules.calculator.too_many", most=MATCHES))
    if refusals:
        st.warning(refusals[0])
        return
    columns = [t(f"rules.calculator.{name}") for name in ("step", "change", "so_far")]
    lines = [(t(f"rules.calculator.line.{name}"), change, t.number(score)) for name, change, score in steps(pile)]
    sum_written = span[f"{working(pile)} = "] if len(lines) > 1 else None
    answer = p(".answer", role="status")[sum_written, strong[t.number(pile.score)]]
    show_html(div(".note")[answer, sheet(columns, lines, "totals")])
