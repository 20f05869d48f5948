"""The class's results as a file, and deleting the class."""

from datetime import date

import streamlit as st
from htpy import h2, p
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from engine.room import hall, results, roster, spreadsheet
from engine.text.catalogue import LANGUAGES, phrase, preferred, text
from pages.app.gate import COOKIE, browser_of, words_for
from pages.app.session import Visit
from pages.views.classroom import lesson_plan
from pages.views.classroom.pupils import follow_pupils, lock_out
from pages.widgets import files
from pages.widgets.actions import action
from pages.widgets.markup import show_html

RESULTS = "/classroom/results.csv"


def _serve(request: Request) -> Response:
    browser, t = browser_of(request.cookies.get(COOKIE)), words_for(request)
    if not (browser and browser.is_owner):
        return Response(status_code=403)
    sheet = text(preferred([request.query_params.get("sheet", ""), t.language]))
    name = f"{t('classroom.files.name')}-{date.today()}.csv"
    return files.attachment([spreadsheet.write(sheet.locale, results.rows(t))], name, "text/csv")


ROUTE = Route(RESULTS, _serve)


def delete_class() -> None:
    """For good. Whatever else holds pupils' names has to go before `erase`, which wipes the file's free space."""
    everyone = roster.everyone_ever()
    hall.close_tables_of(everyone)
    roster.erase()
    lock_out(*everyone)


def _delete(here: Visit) -> None:
    delete_class()
    st.session_state["classes deleted"] = st.session_state.get("classes deleted", 0) + 1
    here.confirm(phrase("classroom.delete.done"))


def _deleting(here: Visit, pupils: int) -> None:
    """The button is there only while the box is ticked, and the next class has a box of its own."""
    t, turn = here.t, st.session_state.get("classes deleted", 0)
    with st.container(key="note-delete", width=560):
        show_html(h2(".step")[t("classroom.delete.title")], p[t("classroom.delete.warning", pupils=pupils)])
        if st.checkbox(t("classroom.delete.sure"), key=f"sure-{turn}"):
            action(t("classroom.delete.do"), f"delete-class-{turn}", _delete, here)


def show(here: Visit) -> None:
    t = here.t
    if pupils := follow_pupils(here):
        with st.container(key="note-results", width=560):
            show_html(h2(".step")[t("classroom.files.title")], p[t("classroom.files.lead")])
            for sheet in sorted(LANGUAGES, key=lambda language: language != t.language):
                label = t("classroom.files.download", language=text(sheet).locale.get_display_name(t.locale))
                files.link(label, f"{RESULTS}?lang={t.language}&sheet={sheet}")
    with st.container(width=560):
        lesson_plan.show(here)
    if roster.everyone_ever():
        _deleting(here, len(pupils))
