"""The games to learn: each with its quick start, and its full course to go deeper."""

from typing import Any

import streamlit as st
from htpy import div, h1, h2, img, p

from engine.boards.pictures import picture_of
from engine.lessons import quick
from engine.lessons.progress import NOTE, summary
from engine.text.catalogue import Text
from engine.variants import VARIANTS
from pages.app.pictures import picture_address
from pages.app.session import Visit, script
from pages.views.learn.quick_start import link_to_full_course
from pages.widgets.markup import show_html


def _game(t: Text, notes: dict[str, Any], variant: str) -> None:
    done, steps = quick.progress(notes, variant)
    course = summary(VARIANTS[variant].course, notes.get(NOTE + variant))
    picture = img(src=picture_address(picture_of(variant, t.language)), alt="")
    with st.container(key=f"note-learn-{variant}", gap="xsmall"):
        show_html(div(".to-learn")[picture, h2[t(f"games.{variant}.name")], p[t(f"games.{variant}.pitch")]])
        if steps:
            label = t("quick.tally" if done else "quick.steps", done=done, steps=steps)
            with st.container(key=f"quick-link-{variant}"):
                st.page_link(script("learn"), label=label, query_params={"game": variant, "course": "quick"})
        stars = f" · ★\xa0{course.stars}/{course.most_stars}" if course.stars else ""
        link_to_full_course(t("quick.deeper") + stars, variant)


def show(here: Visit) -> None:
    t, notes = here.t, here.store.notes(NOTE)
    show_html(h1[t("learn.choose")], p(".lead")[t("quick.lead")])
    with st.container(key="to-learn", horizontal=True):
        for variant in VARIANTS:
            _game(t, notes, variant)
