"""The player's grade in a game whose habits can be read."""

import streamlit as st
from htpy import details, div, h2, p, section, small, span, summary

from engine.game import AnyGame
from engine.tables import coaching, opponents
from engine.variants import variant_of
from pages.app.session import Visit
from pages.widgets.markup import show_html
from pages.widgets.seat_names import face
from pages.widgets.waiting import compute, warm


def show(here: Visit, game: AnyGame) -> None:
    """Show the grade, if the game has one and the player's matches tell it."""
    if opponents.WATCHER not in variant_of(game).ladder:
        return

    t = here.t
    warm(game)
    with st.spinner(t("review.grade.working")):
        found = compute(coaching.grade, game, opponents.reader_memory(here.store, game))
    if found is None:
        return

    heading = h2[t("review.grade.title", game=t(f"games.{variant_of(game).name}.name"))]
    ends = [small[t(f"review.grade.{end}")] for end in ("nothing", "everything")]
    scale = div(".scale", aria_hidden="true")[span(".meter", style=f"--share:{found.edge:.2f}"), ends]
    numbers = [p[t(figure)] for figure in found.figures]
    show_html(
        section(".note.grade")[
            heading,
            p(".level")[f"{face(opponents.WATCHER)} {t(found.title)}"],
            scale,
            [p[t(words)] for words in found.words],
            details[summary[t("app.numbers")], numbers, p(".muted")[t("review.grade.how")]],
        ]
    )
