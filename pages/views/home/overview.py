"""The way in for this player, and a card for each game."""

import streamlit as st
from htpy import div, h1, h2, img, p, small

from engine.boards.pictures import picture_of
from engine.text.catalogue import Text
from pages.app.pictures import picture_address
from pages.app.session import Visit, script
from pages.views.home.next_steps import STEPS, Headway, headway, most_pressing
from pages.views.question.layout import offer_question
from pages.widgets import table_list
from pages.widgets.markup import show_html
from pages.widgets.seat_names import character


def _link(label: str, variant: str, step: str) -> None:
    page, query = STEPS[step]
    st.page_link(script(page), label=label, query_params={"game": variant} | query)


def _earned(t: Text, so_far: Headway) -> str:
    stars = [t("home.stars", stars=so_far.course.stars, most=so_far.course.most_stars)] if so_far.course.stars else []
    names = tuple(character(t, bot) for bot in so_far.beaten)
    return " · ".join(stars + ([t("home.beaten", names=names)] if names else []))


def _card(t: Text, variant: str, so_far: Headway) -> None:
    name, earned = t(f"games.{variant}.name"), _earned(t, so_far)
    words = [
        h2[name],
        p[t(f"games.{variant}.pitch")],
        small(".muted")[t(f"games.{variant}.at_table")],
        small(".earned")[earned] if earned else None,
    ]
    cover = img(".cover", src=picture_address(picture_of(variant, t.language)), alt=t("home.picture", game=name))
    with st.container(key=f"note-{variant}", gap="xsmall"):
        show_html(cover, div[words])
        _link(t(f"home.step.{so_far.step}"), variant, so_far.step)


def show(here: Visit) -> None:
    t, games = here.t, headway(here.store)
    offer_question(here)
    table_list.show(here)
    with st.container(key="hero"):
        show_html(h1[t("app.name")], p[t("home.lead")])
        variant = most_pressing(games)
        step = games[variant].step
        _link(t(f"home.way_in.{step}", game=t(f"games.{variant}.name")), variant, step)
    if here.player.is_blank and here.browser.others():
        st.page_link(script("players"), label=t("players.elsewhere"), icon="👥")
    with st.container(key="shelf", horizontal=True):
        for variant, so_far in games.items():
            _card(t, variant, so_far)
    with st.container(horizontal=True):
        st.page_link(script("play"), label=t("together.home"), icon="📱", query_params={"mode": "devices"})
        if here.browser.is_owner:
            st.page_link(script("classroom"), label=t("together.teach"), icon="🏫")
