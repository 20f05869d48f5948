"""The player's grade in a game whose habits can be read."""

import streamlit as st

from engine.bots.roster import BOTS, FACES
from engine.game import AnyGame
from engine.text.catalogue import Phrase
from engine.variants import variant_of
from pages.app.session import Visit
from pages.views.review.remarks import deeper, exactness
from pages.widgets import thinking
from pages.widgets.markup import tag


def show(here: Visit, game: AnyGame) -> Phrase | None:
    """Show the grade and return its title, if the game has one."""
    if thinking.WATCHER not in BOTS[game.name]:
        return None
    from engine.coach.predictability import grade

    t = here.t
    thinking.warm(game, t)
    with st.spinner(t("review.grade.working")):
        found = grade(game, thinking.reader_memory(here.store, game))
    heading = tag("h2", t("review.grade.title", game=t(f"games.{variant_of(game)}.name")))
    scale = ""
    if found.edge is not None:
        ends = "".join(tag("small", t(f"review.grade.{end}")) for end in ("nothing", "everything"))
        meter = f'<span class="meter" style="--share:{found.edge:.2f}"></span>'
        scale = f'<div class="scale" aria-hidden="true">{meter}{ends}</div>'
    numbers = "".join(tag("p", t(figure)) for figure in found.figures)
    st.html(
        f'<section class="note grade">{heading} {exactness(t, False)}'
        f"{tag('p', f'{FACES[thinking.WATCHER]} {t(found.title)}', 'level')}{scale}"
        f"{''.join(tag('p', t(words)) for words in found.words)}"
        f"{deeper(t('app.numbers'), numbers + tag('p', t('review.grade.how'), 'muted'))}</section>"
    )
    return found.title
