"""The part that puts a question to the class: the choice of a position, and the projector's table."""

import secrets

import streamlit as st
from htpy import p

from engine.room import question, roster, worksheet
from engine.room.question import ClassQuestion
from engine.room.question_positions import PuzzlePosition, SheetPosition, find_puzzle
from engine.text.catalogue import phrase
from engine.variants import VARIANTS, variant_of
from engine.workers import PATIENT
from pages.app.session import Visit
from pages.views.question.projector_screen import ProjectorScreen
from pages.widgets.actions import action
from pages.widgets.markup import show_html
from pages.widgets.picking import pick_variant
from pages.widgets.waiting import compute, warm

WANTED = "wanted puzzle"  # in the session's state: the variant and seed of one that is being looked for


def _want_puzzle(variant: str) -> None:
    st.session_state[WANTED] = variant, secrets.randbits(53)


def _propose_sheet(name: str) -> None:
    st.session_state.pop(WANTED, None)
    question.propose(SheetPosition(name, secrets.randbits(53)))


def _ask(proposed: ClassQuestion) -> None:
    st.session_state.pop(WANTED, None)
    question.ask(proposed)


def _find_wanted(here: Visit) -> None:
    if wanted := st.session_state.get(WANTED):
        game, seed = VARIANTS[wanted[0]].first_game, wanted[1]
        warm(game)
        found = compute(find_puzzle, game, seed, lane=PATIENT)
        del st.session_state[WANTED]
        if found:
            question.propose(found)
        else:
            here.tell(phrase("practice.none"))


def _choices(here: Visit, proposed: ClassQuestion | None) -> None:
    t, position = here.t, proposed and proposed.position
    variant = variant_of(position.game).name if isinstance(position, PuzzlePosition) else None
    with st.container(key="slim-games"):
        pick_variant(here, variant, _want_puzzle, part="question")
    with st.container(horizontal=True, gap="xsmall"):
        for name in worksheet.POSITIONS:
            is_on = isinstance(position, SheetPosition) and position.name == name
            label = t("question.sheet", name=name)
            action(f"✓ {label}" if is_on else label, f"sheet-{name}", _propose_sheet, name, width="stretch")
    if variant:
        action(t("question.another"), "another-position", _want_puzzle, variant, width="stretch")
    if proposed:
        action(t("question.ask"), "ask-class", _ask, proposed, type="primary", width="stretch")
        if not roster.pupils():
            show_html(p(".muted")[t("question.nobody")])


def show(here: Visit) -> None:
    here.follow(question.ANY_CHANGE)
    here.follow(roster.ROSTER)
    with st.container(key="asking"):
        with st.container(key="asking-table", gap=None):
            with st.container(gap=None):  # for progress bars, so that the table keeps its place
                _find_wanted(here)
            if asked := question.current():
                here.held("projector", lambda: ProjectorScreen(here)).mount("projector")
            else:
                show_html(p(".note")[here.t("question.lead")])
        if not asked or asked.stage == "proposed":
            with st.container(key="asking-choices", gap="xsmall"):
                _choices(here, asked)
