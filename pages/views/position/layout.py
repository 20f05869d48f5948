"""The editor, and beside it the advice. The address follows what has been entered."""

from urllib.parse import urlencode

import streamlit as st
from htpy import h1, p
from msgspec import Struct, field

from engine.sandbox.editor import Setup
from engine.store.rows import new_id
from engine.variants import VARIANTS
from pages.app import assets
from pages.app.session import Visit
from pages.views.position import link
from pages.views.position.screens import AdviceScreen
from pages.widgets import editor
from pages.widgets.actions import action
from pages.widgets.markup import show_html
from pages.widgets.picking import remembered_variant


class Worksheet(Struct):
    """What a tab has entered for one variant."""

    draft: Setup
    edition: str = field(default_factory=new_id)  # of the editor's widgets
    linked: bool = False  # that edition came whole from a link
    cleared: Setup | None = None  # the draft before it was last cleared

    def load(self, draft: Setup, *, linked: bool = False) -> None:
        self.draft, self.edition, self.linked = draft, new_id(), linked

    def clear(self) -> None:
        self.cleared = self.draft
        self.load(Setup(self.draft.game, {}))


def _worksheet(here: Visit, variant: str) -> Worksheet:
    """The link counts on arrival. After that the address only follows the editor, and may lag behind it."""
    sheet = here.held(f"worksheet {variant}", lambda: Worksheet(Setup(VARIANTS[variant].game, {})))
    last, query = here.held("last worksheet", dict[str, str]), st.query_params.to_dict()
    is_meant = query.get("game", variant).strip().lower() == variant
    if (here.came_from or last.get("variant") != variant) and is_meant and link.holds_position(query):
        draft, left_out = link.read(variant, query)
        sheet.load(draft, linked=not left_out)
        if left_out:
            here.tell(left_out)
    last["variant"] = variant
    return sheet


def _buttons(here: Visit, sheet: Worksheet) -> None:
    t, query = here.t, link.write(sheet.draft)
    with st.container(key="worksheet-buttons", horizontal=True, gap="xsmall"):
        words = {name: t(f"position.{name}") for name in ("copy", "copied", "not_copied")}
        assets.mount("link.js", "position-link", {"game": query["game"], "query": urlencode(query), "words": words})
        if sheet.cleared and not sheet.draft.values:
            action(t("play.undo"), "unclear", sheet.load, sheet.cleared)
        else:
            action(t("position.clear"), "clear", sheet.clear, disabled=not sheet.draft.values)


def _advise(here: Visit, variant: str, setup: Setup) -> None:
    advice = here.held(f"advice {variant}", lambda: AdviceScreen(here, setup))
    advice.turn_to(setup)
    (advice.game if advice.game and advice.playing else advice).mount("position-table")


def show(here: Visit) -> None:
    t = here.t
    with st.container(key="slim-games"):
        variant = remembered_variant(here)
    sheet = _worksheet(here, variant)
    with st.container(key="worksheet", horizontal=True):
        with st.container(key="note-worksheet", gap="xsmall"):
            show_html(h1(".step")[t("app.page.position")], p(".muted")[t("position.lead")])
            sheet.draft = editor.show(here, sheet.draft, sheet.edition, all_hands=False)
            _buttons(here, sheet)
        answer = st.container(key="answer", gap=None)
    rules = VARIANTS[variant].sandbox.editor(sheet.draft.game)
    values = rules.complete(sheet.draft.values)
    unfinished = rules.is_unfinished(values)
    fault = editor.unreadable(here, sheet.draft) if unfinished else rules.fault(values)
    with answer:
        if fault or unfinished:
            sheet.linked = False
            show_html(p(".awaiting")[t("position.at_fault" if fault else "position.unfinished")])
        else:
            _advise(here, variant, Setup(sheet.draft.game, values))
            assets.mount("link.js", "position-arrival", sheet.linked and sheet.edition, "arrive")
    if fault:
        editor.objection(here, sheet.draft, fault)
