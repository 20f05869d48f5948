"""Sending everybody to a lesson, a puzzle or a game."""

from collections.abc import Mapping
from functools import partial

import streamlit as st
from htpy import p
from msgspec import Struct

from engine.lessons.quick import QUICK_STARTS
from engine.practice import jobs
from engine.practice.table import today
from engine.room import roster, tabs
from engine.text.catalogue import Phrase, Text, phrase
from engine.variants import VARIANTS, variant_of
from pages.app.session import Visit
from pages.views.classroom.pupils import follow_pupils
from pages.widgets.actions import submit
from pages.widgets.markup import show_html
from pages.widgets.switch import one_of

QUICK = ""  # among the chapters, the quick start


class Destination(Struct, frozen=True):
    title: Phrase
    page: str
    query: dict[str, str]


def _pick(t: Text, label: str, titles: Mapping[str, Phrase], key: str) -> str:
    """A browser holds a choice by its words, so each language has a box of its own."""
    words = {name: t(title) for name, title in titles.items()}
    return st.selectbox(
        t(label), words, 0, words.__getitem__, f"{key}-{t.language}", filter_mode=None, persist_state="session"
    )


def _variant(t: Text) -> tuple[str, Phrase]:
    games = {variant: phrase(f"games.{variant}.name") for variant in VARIANTS}
    variant = _pick(t, "app.game", games, "send-game")
    return variant, games[variant]


def _lesson(t: Text) -> Destination:
    variant, game = _variant(t)
    course = VARIANTS[variant].course
    titles = {QUICK: phrase("quick.title")} if variant in QUICK_STARTS else {}
    titles |= {chapter: course.title(chapter) for chapter in course.chapters}
    chapter = _pick(t, "classroom.send.chapter", titles, f"send-chapter-{variant}")
    query = {"course": "quick"} if chapter == QUICK else {"chapter": chapter}
    return Destination(
        phrase("classroom.send.to.lesson", game=game, chapter=titles[chapter]), "learn", {"game": variant} | query
    )


def _puzzle(t: Text) -> Destination:
    title = phrase("practice.daily", game=phrase(f"games.{variant_of(jobs.game_of_day(today())).name}.name"))
    show_html(p[t(title)])
    return Destination(title, "practice", {"puzzle": "daily"})


def _game(t: Text) -> Destination:
    variant, game = _variant(t)
    return Destination(phrase("classroom.send.to.game", game=game), "play", {"game": variant, "mode": "computer"})


KINDS = {"lesson": _lesson, "puzzle": _puzzle, "game": _game}


def _send(here: Visit, where: Destination) -> None:
    everybody = {pupil.id for pupil in roster.pupils()}
    tabs.summon(everybody, where.page, **where.query)
    away = len(everybody - tabs.online().keys())
    words = phrase("classroom.send.done", n=len(everybody) - away, place=where.title)
    here.confirm(phrase("classroom.send.away", sent=words, n=away, minutes=tabs.SUMMONS_MINUTES) if away else words)


def show(here: Visit) -> None:
    if not follow_pupils(here):
        return
    t = here.t
    with st.container(key="note-send", width=560):
        kind = one_of(t("room.part.send"), {kind: t(f"classroom.send.kind.{kind}") for kind in KINDS}, "send-kind")
        with st.container(horizontal=True):
            where = KINDS[kind](t)
        show_html(p(".muted")[t(f"classroom.send.means.{kind}")])
        submit(t("classroom.send.do"), "send-all", partial(_send, here, where), type="primary")
