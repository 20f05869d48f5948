"""The rules and the other drawers, and beside them the sandbox."""

import streamlit as st
from htpy import a, span

from engine.boards.presentation import PRESENTATIONS
from pages.app.session import Visit
from pages.views.rules import calculator, kit, sandbox
from pages.views.rules.rulebook import rules_of, title_of
from pages.widgets.markup import show_html
from pages.widgets.picking import remembered_variant
from pages.widgets.switch import one_of


def show(here: Visit) -> None:
    t = here.t
    with st.container(key="slim-games"):
        variant = remembered_variant(here)
        show_html(a(".jump", href="#sandbox")[t("rules.jump")])
    screen = sandbox.screen_of(here, variant)

    with st.container(key="rules", horizontal=True):
        beside, board = st.container(key="beside", gap="xsmall"), st.container(key="sandbox", gap="xsmall")
    with beside:
        names = ("rules", "setup", *PRESENTATIONS[variant].rulebook.aids, "kit")
        drawers = {drawer: t(f"rules.drawer.{drawer}") for drawer in names}
        drawer = one_of(t("rules.drawers"), drawers, "rules-drawer", width="stretch")
        with st.container(key=f"note-{drawer}", gap="xsmall"):
            if drawer == "setup":
                screen.edit()
            elif drawer == "calculator":
                calculator.show(t)
            elif drawer == "kit":
                kit.show(t, variant)
            else:
                show_html(title_of(variant, t), rules_of(variant, t))
    with board:
        show_html(span("#sandbox"))
        sandbox.show(here, screen)
    sandbox.explain(here, screen)
