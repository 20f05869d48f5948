"""The quick start's page: its table while a step is left, and afterwards the ways on."""

from functools import partial

import streamlit as st
from htpy import div, h1, h2, li, p, span, ul

from engine.lessons.quick import QUICK_STARTS
from engine.lessons.study import Study
from engine.tables.solo_tables import LessonTable
from pages.app.session import Visit, script
from pages.views.learn.quick_screen import QuickScreen
from pages.views.play.playroom import go_to_guided_game
from pages.widgets.actions import action
from pages.widgets.markup import show_html, suited


def link_to_full_course(label: str, variant: str) -> None:
    st.page_link(script("learn"), label=label, query_params={"game": variant, "course": "full"})


def _heading(here: Visit, variant: str, study: Study) -> None:
    cells = study.course.cells.values()
    share = sum(map(study.solved, cells)) / len(cells)
    with st.container(key="quick-heading", horizontal=True, vertical_alignment="center"):
        show_html(h1[here.t(f"games.{variant}.name")], span(".meter", style=f"--share:{share:.2f}"))
        link_to_full_course(here.t("quick.deeper"), variant)


def _ways_on(here: Visit, variant: str, table: LessonTable) -> None:
    t, cells = here.t, QUICK_STARTS[variant].cells.values()
    morals = ul[[li[suited(t(cell.words("moral")))] for cell in cells]]
    with st.container(key="quick-done", horizontal_alignment="center"):
        show_html(div(".recap")[h2[t("quick.ready")], morals, p[t("quick.rest")]])
        action(t("quick.play"), "choice-guided-game", go_to_guided_game, here, variant, type="primary")
        action(t("quick.again"), "choice-again", table.change, lambda study: study.redo(*cells), type="tertiary")


def show(here: Visit, variant: str) -> None:
    """A tab that solves the last step stays at its table, which leads straight on to the game."""
    screens = here.held("quick starts", dict[str, QuickScreen])
    screen = None if here.came_from else screens.get(variant)
    table = screen.table if screen else LessonTable(here.store, QUICK_STARTS[variant], seed=1)
    study = table.position()
    _heading(here, variant, study)
    if screen or study.upcoming:
        screens[variant] = screen or QuickScreen(here, table, partial(go_to_guided_game, here, variant))
        screens[variant].mount("quick")
    else:
        screens.pop(variant, None)
        _ways_on(here, variant, table)
