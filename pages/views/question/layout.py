"""A pupil's page for the class's question, and the way back to it."""

from htpy import h1, p

from engine.room import question, roster
from pages.app.session import Visit
from pages.views.question.answer_screen import AnswerScreen
from pages.widgets.actions import action
from pages.widgets.markup import show_html


def offer_question(here: Visit) -> None:
    """For another page: a button that leads a pupil to the question, while there is one."""
    if roster.is_pupil(here.player):
        here.follow(question.SHOWN)
        if asked := question.shown():
            label = here.t("question.offer" if asked.stage == "open" else "app.page.question")
            action(label, "to-question", here.go_to, "question", type="primary")


def show(here: Visit) -> None:
    t = here.t
    show_html(h1(".step")[t("app.page.question")])
    if not roster.is_pupil(here.player):
        show_html(p(".note")[t("question.pupils_only")])
        return
    here.follow(question.SHOWN)
    if question.shown():
        here.held("answer screen", lambda: AnswerScreen(here)).mount("question-table")
    else:
        show_html(p(".note")[t("question.waiting")])
