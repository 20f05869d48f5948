"""The player's grade in a game whose habits can be read."""

import streamlit as st

from engine.game import AnyGame
from engine.tables import coaching, opponents
from engine.text.catalogue import Phrase
from engine.variants import variant_of
from pages.app.session import Visit
from pages.views.review.remarks import deeper, exactness
from pages.widgets.markup import tag
from pages.widgets.seat_names import FACES
from pages.widgets.waiting import compute, warm


def show(here: Visit, game: AnyGame) -> Phrase | None:
    """Show the grade and return its title, if the game has one."""
    if opponents.WATCHER not in variant_of(game).ladder:
        return None

    t = here.t
    warm(game)
    with st.spinner(t("review.grade.working")):
        found = compute(coaching.grade, game, opponents.reader_memory(here.store, game))
    heading = tag("h2", t("review.grade.title", game=t(f"games.{variant_of(game).name}.name")))
    scale = ""
    if found.edge is not None:
        ends = "".join(tag("small", t(f"review.grade.{end}")) for end in ("nothing", "everything"))
        meter = f'<span class="meter" style="--share:{found.edge:.2f}"></span>'
        scale = f'<div class="scale" aria-hidden="true">{meter}{ends}</div>'
    numbers = "".join(tag("p", t(figure)) for figure in found.figures)
    st.html(
        f'<section class="note grade">{heading} {exactness(t, False)}'
        f"{tag('p', f'{FACES[opponents.WATCHER]} {t(found.title)}', 'level')}{scale}"
        f"{''.join(tag('p', t(words)) for words in found.words)}"
        f"{deeper(t('app.numbers'), numbers + tag('p', t('review.grade.how'), 'muted'))}</section>"
    )
    return found.title
