"""The page: one question at a table, and beside or below it the rating, the other games and the chart."""

import streamlit as st
from htpy import b, div, h1, p

from engine.practice import due, jobs
from engine.practice.rating import rating_of
from engine.practice.table import DailyTable, PracticeTable, QuestionTable, daily_table, practice_table, today
from engine.variants import VARIANTS, variant_of
from engine.workers import PATIENT
from pages.app import assets
from pages.app.session import Visit
from pages.views.practice import trend
from pages.views.practice.question_screen import QuestionScreen
from pages.widgets.actions import action
from pages.widgets.markup import show_html
from pages.widgets.picking import pick_variant, shown_variant
from pages.widgets.waiting import compute, warm


def _practice(here: Visit, variant: str) -> PracticeTable:
    """A puzzle is made on the spot only if none is waiting."""
    table, game = practice_table(here.store, variant), VARIANTS[variant].first_game
    here.held("practice tables", dict[str, PracticeTable])[variant] = table  # so that its seed outlasts this run
    while not table.pose():
        warm(game)
        if not (made := compute(jobs.fresh, game, table.seed, lane=PATIENT)):
            break
        table.offer(made)
    table.prepare()
    return table


def _daily(here: Visit) -> DailyTable:
    table, day = daily_table(here.store), today()
    if not table.stored():
        warm(jobs.game_of_day(day))
        table.offer(day, compute(jobs.of_day, day, lane=PATIENT))
    return table


def _mount(here: Visit, table: QuestionTable) -> None:
    held = here.held("practice", list[QuestionScreen])
    if not held or held[0].table is not table:
        held[:] = [QuestionScreen(here, table)]
    held[0].mount("practice")


def _open_daily() -> None:
    st.query_params["puzzle"] = "daily"


def _standing(here: Visit, variant: str) -> None:
    t, rating, waiting = here.t, rating_of(here.store, variant), due(here.store, variant)
    tally = t("practice.tally", solved=rating.solved, n=rating.answered) if rating.answered else t("practice.unrated")
    show_html(
        div(".standing-now")[
            h1[t("practice.title", game=t(f"games.{variant}.name"))],
            p[t("practice.rating"), " ", b[rating.level]],
            p(".muted")[tally, " " + t("practice.due", n=waiting) if waiting else None],
        ]
    )


def _daily_button(here: Visit, variant: str) -> None:
    question = daily_table(here.store).stored()
    sign = {"solved": "✓", "missed": "✗", "open": "☀"}[question.status if question else "open"]
    action(f"{sign} {here.t('practice.daily', game=here.t(f'games.{variant}.name'))}", "daily", _open_daily)


def show(here: Visit) -> None:
    t, of_day = here.t, variant_of(jobs.game_of_day(today())).name
    last = next((entry.variant for entry in here.store.entries(1)), next(iter(VARIANTS)))
    linked, is_daily = shown_variant(here, last), st.query_params.get("puzzle") == "daily"
    variant = of_day if is_daily else linked
    with st.container(key="practice-page"):
        with st.container(key="practice-table", gap=None):
            with st.container(gap=None):  # for progress bars, so that the table keeps its place
                table = _daily(here) if is_daily else _practice(here, variant)
            if table.in_hand():
                _mount(here, table)
            else:
                show_html(p(".note")[t("practice.withheld" if is_daily else "practice.none")])
        with st.container(key="practice-side"):
            _standing(here, variant)
            with st.container(key="slim-games"):
                pick_variant(here, None if is_daily else variant)
            if not is_daily:
                _daily_button(here, of_day)
            trend.show(here, variant)
    assets.mount("reveal.js", "reveal", {"place": "daily" if is_daily else variant})  # back up to a new table
