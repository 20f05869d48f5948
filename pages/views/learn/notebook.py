"""A course as a notebook. Only the chapter in hand is drawn, and at most two of its cells are live."""

import secrets
from functools import partial

import streamlit as st

from engine.lessons.course import Cell
from engine.lessons.study import Study
from engine.tables.solo_tables import LessonTable
from engine.variants import VARIANTS
from pages.app import assets
from pages.app.session import Visit
from pages.views.learn import prose
from pages.views.learn.cell_screen import CellScreen
from pages.views.play.playroom import playroom
from pages.widgets.actions import action
from pages.widgets.markup import show_html


def _table(here: Visit, variant: str) -> LessonTable:
    """On arriving at the page, a tab takes up the course where the player last was."""
    tables = here.held("lessons", dict[str, LessonTable])
    if here.came_from or variant not in tables:
        tables[variant] = LessonTable(here.store, VARIANTS[variant].course, 1 + secrets.randbelow(10**9))
    return tables[variant]


def _jump(table: LessonTable) -> None:
    """A link to a chapter or a cell was clicked; see notebook.js."""
    match st.session_state["notebook"].get("jump"):
        case {"chapter": str(chapter)}:
            st.query_params["chapter"] = chapter
        case {"cell": str(name)}:
            table.change(lambda study: study.open(study.course.cells.get(name, study.cell)))
        case {"courses": _}:
            st.query_params.from_dict({name: value for name, value in st.query_params.items() if name == "lang"})


def _follow_link(here: Visit, table: LessonTable) -> None:
    """A new chapter in the address turns the notebook there; otherwise the address follows the notebook."""
    course, linked = table.position().course, st.query_params.get("chapter", "").strip().lower()
    if linked and linked not in course.chapters:
        del st.query_params["chapter"]
        st.warning(here.t("learn.bad_chapter"))
    elif linked and (table, linked) != st.session_state.get("linked chapter"):
        table.change(lambda study: study.turn_to(linked))
    elif linked and linked != table.position().cell.chapter:
        st.query_params["chapter"] = linked = table.position().cell.chapter
    st.session_state["linked chapter"] = table, linked


def _first_game(here: Visit, variant: str) -> None:
    playroom(here).begin_guided(variant)
    here.go_to("play", game=variant)


def _way_on(here: Visit, table: LessonTable, study: Study) -> None:
    """What follows a chapter in which nothing is left to do."""
    t, variant, upcoming = here.t, study.course.variant, study.upcoming
    with st.container(key="way-on", horizontal_alignment="center"):
        if upcoming:
            label = t("learn.carry_on", chapter=study.course.title(upcoming.chapter))
            action(label, "choice-carry-on", table.change, lambda study: study.open(upcoming), type="primary")
            return
        show_html(prose.finale(t, study))
        action(t("learn.first_game"), "choice-first-game", _first_game, here, variant, type="primary")


def _screens(here: Visit, table: LessonTable, cells: list[Cell]) -> list[CellScreen | None]:
    """A live cell keeps its place among the page's elements, so its board is never rebuilt; learn.css orders them."""
    slots = here.held("cells", lambda: list[CellScreen | None]([None, None]))
    slots[:] = (screen if screen and screen.guest.table is table and screen.cell in cells else None for screen in slots)
    for cell in cells:
        if not any(screen and screen.cell == cell for screen in slots):
            slots[slots.index(None)] = CellScreen(here, table, cell)
    return slots


def show(here: Visit, variant: str) -> None:
    table = _table(here, variant)
    with st.empty():
        _follow_link(here, table)
    t, study = here.t, table.position()
    cell, solved = study.cell, study.just_solved
    live = [solved] if solved and study.solved(solved) else []
    if not study.solved(cell):
        live.append(cell)
    chapter = study.course.chapters[cell.chapter]
    cut = chapter.index(cell) + 1
    above, below = ([other for other in part if other not in live] for part in (chapter[:cut], chapter[cut:]))

    with st.container(key="notebook-cells", gap="xsmall"):
        with st.container(gap=None):
            show_html(prose.heading(t, study))
            if above:
                show_html(prose.folded(t, study, above))
        with st.container(key="live-cells", gap="xsmall"):
            for slot, screen in enumerate(_screens(here, table, live)):
                if screen:
                    screen.mount(f"cell-{slot}")
                else:
                    st.empty()
        if study.solved(cell):
            _way_on(here, table, study)
        if below:
            show_html(prose.folded(t, study, below))
    mark, names = study.mark(cell), [each.name for each in live]
    place = {"cell": cell.name, "solved": study.solved(cell), "draw": mark.draw, "helped": mark.helped, "live": names}
    place["missed"] = study.attempt(cell).status == "missed"
    assets.mount("notebook.js", "notebook", place, on_jump_change=partial(_jump, table))
