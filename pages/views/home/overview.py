"""The way in for this player, and a card for each game."""

import streamlit as st
from htpy import h1, h2, img, p, small, span

from engine.lessons.progress import NOTE, Summary, summary
from engine.text.catalogue import Text
from engine.variants import VARIANTS
from pages.app.pictures import picture_address
from pages.app.session import Visit, script
from pages.boards.pictures import picture_of
from pages.widgets.markup import show_html


def _way_in(courses: dict[str, Summary], waiting: list[str]) -> tuple[str, str, str]:
    """A page, a variant, and the link's words."""
    unfinished = [variant for variant, course in courses.items() if course.done < course.steps]
    begun = [variant for variant in unfinished if courses[variant].done]
    if waiting:
        return "play", waiting[0], "home.carry_on"
    if unfinished:
        return "learn", (begun or unfinished)[0], "home.learn_on" if begun else "home.start"
    return "play", next(iter(courses)), "home.play_now"


def _card(t: Text, variant: str, course: Summary, *, waiting: bool) -> None:
    name = t(f"games.{variant}.name")
    progress = t("home.progress", done=course.done, steps=course.steps)
    stars = t("home.stars", stars=course.stars, most=course.most_stars)
    about = [
        img(".cover", src=picture_address(picture_of(variant, t.language)), alt=t("home.picture", game=name)),
        h2[name],
        p[t(f"games.{variant}.pitch")],
        span(".meter", style=f"--share:{course.done / course.steps:.2f}"),
        small(".muted")[f"{progress} · {stars}"],
    ]
    with st.container(key=f"note-{variant}", gap="xsmall"):
        show_html(about)
        with st.container(horizontal=True, gap="xsmall"):
            st.page_link(script("learn"), label=t("home.learn"), query_params={"game": variant}, width="stretch")
            label = t("home.resume" if waiting else "home.play")
            st.page_link(script("play"), label=label, query_params={"game": variant}, width="stretch")


def show(here: Visit) -> None:
    t, saved = here.t, here.store.notes(NOTE)
    waiting = [entry.variant for entry in here.store.in_progress()]
    courses = {name: summary(variant.course, saved.get(NOTE + name)) for name, variant in VARIANTS.items()}
    with st.container(key="hero"):
        show_html(h1[t("app.name")], p[t("home.lead")])
        page, variant, words = _way_in(courses, waiting)
        st.page_link(script(page), label=t(words, game=t(f"games.{variant}.name")), query_params={"game": variant})
    with st.container(key="shelf", horizontal=True):
        for variant, course in courses.items():
            _card(t, variant, course, waiting=variant in waiting)
