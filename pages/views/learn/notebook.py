"""A course as a notebook. Only the chapter in hand is drawn, and at most two of its cells are live."""

import secrets
from collections.abc import Callable
from functools import partial
from typing import Any

import streamlit as st

from engine.lessons.progress import NOTE, write
from engine.lessons.study import Study
from engine.variants import VARIANTS
from pages.app import assets
from pages.app.session import Visit
from pages.views.learn import live_cell, prose
from pages.views.play.playing import start_guided
from pages.widgets.actions import action
from pages.widgets.markup import show_html


def _resume(variant: str, saved: Any) -> Study:
    return Study.resume(
        VARIANTS[variant].course, saved, st.session_state.setdefault("course seed", 1 + secrets.randbelow(10**9))
    )


def _change(here: Visit, variant: str, work: Callable[[Study], Study]) -> Study:
    """Work on the newest saved progress, and keep the address on the chapter in hand."""
    saved = here.store.update_note(NOTE + variant, lambda saved: write(work(_resume(variant, saved)).progress))
    study = _resume(variant, saved)
    if st.query_params.get("chapter", study.cell.chapter) != study.cell.chapter:
        st.query_params["chapter"] = study.cell.chapter
    return study


def _act(here: Visit, variant: str, stamp: str, work: Callable[..., Study], *args: Any) -> None:
    """A click counts only if the decision that it was made on is still the one in hand."""
    _change(here, variant, lambda study: work(study, *args) if study.attempt(study.cell).stamp == stamp else study)


def _jump(here: Visit, variant: str) -> None:
    """A link to a chapter or a cell was clicked; see notebook.js."""
    match st.session_state["notebook"].get("jump"):
        case {"chapter": str(chapter)}:
            st.query_params["chapter"] = chapter
        case {"cell": str(name)}:
            _change(here, variant, lambda study: study.open(study.course.cells.get(name, study.cell)))
        case {"courses": _}:
            st.query_params.from_dict({name: value for name, value in st.query_params.items() if name == "lang"})


def _follow_link(here: Visit, study: Study) -> Study:
    chapter = st.query_params.get("chapter", study.cell.chapter).strip().lower()
    if chapter not in study.course.chapters:
        del st.query_params["chapter"]
        st.warning(here.t("learn.bad_chapter"))
    elif chapter != study.cell.chapter:
        return _change(here, study.course.variant, lambda study: study.turn_to(chapter))
    return study


def _first_game(here: Visit, variant: str) -> None:
    start_guided(variant)
    here.go_to("play", game=variant)


def _way_on(here: Visit, study: Study) -> None:
    """What follows a chapter in which nothing is left to do."""
    t, variant, upcoming = here.t, study.course.variant, study.upcoming
    with st.container(key="way-on", horizontal_alignment="center"):
        if upcoming:
            label = t("learn.carry_on", chapter=study.course.title(upcoming.chapter))
            action(label, "choice-carry-on", _change, here, variant, lambda study: study.open(upcoming), type="primary")
            return
        show_html(prose.finale(t, study))
        action(t("learn.first_game"), "choice-first-game", _first_game, here, variant, type="primary")


def _slots(names: list[str]) -> list[str]:
    """A live cell keeps its place among the page's elements, so its board is never rebuilt; learn.css orders them."""
    slots = [name if name in names else "" for name in st.session_state.get("slots", ("", ""))]
    for name in names:
        if name not in slots:
            slots[slots.index("")] = name
    st.session_state["slots"] = slots
    return slots


def show(here: Visit, variant: str) -> None:
    with st.empty():
        study = _follow_link(here, _resume(variant, here.store.note(NOTE + variant)))
    t, cell, solved = here.t, study.cell, study.just_solved
    live = [solved.name] if solved and study.solved(solved) else []
    if not study.solved(cell):
        live.append(cell.name)
    chapter = study.course.chapters[cell.chapter]
    cut = chapter.index(cell) + 1
    above, below = ([other for other in part if other.name not in live] for part in (chapter[:cut], chapter[cut:]))

    with st.container(key="notebook-cells", gap="xsmall"):
        top, slots = st.container(gap=None), _slots(live)
        with st.container(key="live-cells", gap="xsmall"):
            boxes = [
                st.container(key=f"cell-{slot}", gap=None) if name else st.empty() for slot, name in enumerate(slots)
            ]
        for name in live:  # the cell that was clicked is sent first
            attempt, slot = study.attempt(study.course.cells[name]), slots.index(name)
            with boxes[slot]:
                live_cell.show(here, study, attempt, slot, partial(_act, here, variant, attempt.stamp))
        with top:
            show_html(prose.heading(t, study))
            if above:
                show_html(prose.folded(t, study, above))
        if study.solved(cell):
            _way_on(here, study)
        if below:
            show_html(prose.folded(t, study, below))
    mark = study.mark(cell)
    place = {"cell": cell.name, "solved": study.solved(cell), "draw": mark.draw, "helped": mark.helped, "live": live}
    assets.mount("notebook.js", "notebook", place, on_jump_change=partial(_jump, here, variant))
