"""A course as a notebook. Only the chapter in hand is drawn, and at most two of its cells are live."""

import secrets
from functools import partial

import streamlit as st

from engine.lessons.course import Cell
from engine.lessons.progress import NOTE, summary
from engine.lessons.study import Study
from engine.tables.solo_tables import LessonTable
from engine.variants import VARIANTS
from pages.app import assets
from pages.app.query import asked, set_query
from pages.app.session import Visit
from pages.views.learn import prose
from pages.views.learn.cell_screen import CourseScreen
from pages.views.play.playroom import go_to_guided_game
from pages.widgets.actions import action
from pages.widgets.markup import show_html


def _table(here: Visit, variant: str) -> LessonTable:
    """A tab has a table of its own, for as long as it stays on the page."""
    tables = here.held("lessons", dict[str, LessonTable])
    if here.came_from or variant not in tables:
        tables[variant] = LessonTable(here.store, VARIANTS[variant].course, 1 + secrets.randbelow(10**9))
    return tables[variant]


def _jump(table: LessonTable) -> None:
    """A link to a chapter or a cell was clicked; see notebook.js."""
    match st.session_state["notebook"].get("jump"):
        case {"chapter": str(chapter)}:
            _set_link(chapter)
        case {"cell": str(name)}:
            table.change(lambda study: study.open(study.course.cells.get(name, study.cell)))
        case {"courses": _}:
            set_query()


def _linked() -> tuple[str, str]:
    return asked("chapter"), asked("step")


def _set_link(chapter: str, step: str = "") -> None:
    """As one step of the history."""
    others = {name: value for name, value in st.query_params.items() if name not in ("course", "chapter", "step")}
    st.query_params.from_dict(others | {"chapter": chapter} | ({"step": step} if step else {}))


def _follow_link(here: Visit, table: LessonTable) -> None:
    """A new address turns the notebook there. Otherwise the address follows the notebook, once it leads elsewhere.

    So a tab keeps its own place through Back, a reload and a restart, whatever other tabs do.
    """
    chapter, step = _linked()
    unknown = chapter and chapter not in table.position().course.chapters
    if unknown:
        st.warning(here.t("learn.bad_chapter"))
    elif (table, chapter, step) != st.session_state.get("followed link"):
        table.change(lambda study: study.turn_to(chapter, step))
    study = table.position()
    cell = study.cell
    if unknown or study.entry(chapter, step) != cell:
        _set_link(cell.chapter, "" if study.entry(cell.chapter) == cell else cell.name)
    st.session_state["followed link"] = table, *_linked()


def _next_course(here: Visit, variant: str) -> str | None:
    """The next game whose course is not finished."""
    names, saved = list(VARIANTS), here.store.notes(NOTE)
    after = names.index(variant) + 1
    summaries = {name: summary(VARIANTS[name].course, saved.get(NOTE + name)) for name in names[after:] + names[:after]}
    return next((name for name, so_far in summaries.items() if so_far.done < so_far.steps), None)


def _way_on(here: Visit, table: LessonTable, study: Study) -> None:
    """What follows a chapter in which nothing is left to do."""
    t, variant, upcoming = here.t, study.course.variant, study.upcoming
    with st.container(key="way-on", horizontal_alignment="center"):
        if upcoming:
            label = t("learn.carry_on", chapter=study.course.title(upcoming.chapter))
            action(label, "choice-carry-on", table.change, lambda study: study.open(upcoming), type="primary")
            return
        show_html(prose.finale(t, study))
        with st.container(horizontal=True, horizontal_alignment="center"):
            action(t("learn.first_game"), "choice-first-game", go_to_guided_game, here, variant, type="primary")
            action(t("learn.practise"), "choice-practise", partial(here.go_to, "practice", game=variant))
            if study.first_unsolved:
                action(t("learn.skipped"), "choice-skipped", table.change, Study.turn_to)
            elif other := _next_course(here, variant):
                label = t("learn.next_course", game=t(f"games.{other}.name"))
                action(label, "choice-next-course", partial(here.go_to, "learn", game=other))


def _screens(here: Visit, table: LessonTable, cells: list[Cell]) -> list[CourseScreen | None]:
    """A live cell keeps its place among the page's elements, so its board is never rebuilt; learn.css orders them."""
    slots = here.held("cells", lambda: list[CourseScreen | None]([None, None]))
    slots[:] = (screen if screen and screen.guest.table is table and screen.cell in cells else None for screen in slots)
    for cell in cells:
        if not any(screen and screen.cell == cell for screen in slots):
            slots[slots.index(None)] = CourseScreen(here, table, cell)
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
