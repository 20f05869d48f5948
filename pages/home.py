"""Home: what the games are, and one obvious way in."""

import streamlit as st

from engine.lessons.progress import summary
from engine.variants import VARIANTS
from pages.app import shell
from pages.boards.pictures import picture_of
from pages.widgets.markup import picture, tag

here = shell.open_page("home")
t = here.t
waiting = [entry.variant for entry in here.store.in_progress()]
saved = here.store.notes("course:")
courses = {variant: summary(variant, saved.get(f"course:{variant}")) for variant in VARIANTS}
unfinished = [variant for variant, course in courses.items() if course.done < course.steps]
begun = [variant for variant in unfinished if courses[variant].done]

if waiting:
    way_in = ("play", waiting[0], "home.carry_on")
elif unfinished:
    way_in = ("learn", (begun or unfinished)[0], "home.learn_on" if begun else "home.start")
else:
    way_in = ("play", next(iter(VARIANTS)), "home.play_now")

with st.container(key="hero"):
    st.html(tag("h1", t("app.name")) + tag("p", t("home.lead")))
    page, variant, words = way_in
    st.page_link(f"pages/{page}.py", label=t(words, game=t(f"games.{variant}.name")), query_params={"game": variant})

with st.container(key="shelf", horizontal=True):
    for variant, course in courses.items():
        with st.container(key=f"note-{variant}", gap="xsmall"):
            name = t(f"games.{variant}.name")
            progress = t("home.progress", done=course.done, steps=course.steps)
            stars = t("home.stars", stars=course.stars, most=course.most_stars)
            st.html(
                picture(picture_of(variant, t.language), t("home.picture", game=name), "cover")
                + tag("h2", name)
                + tag("p", t(f"games.{variant}.pitch"))
                + f'<span class="meter" style="--share:{course.done / course.steps:.2f}"></span>'
                + tag("small", f"{progress} · {stars}", "muted")
            )
            with st.container(horizontal=True, gap="xsmall"):
                st.page_link("pages/learn.py", label=t("home.learn"), query_params={"game": variant}, width="stretch")
                label = t("home.resume" if variant in waiting else "home.play")
                st.page_link("pages/play.py", label=label, query_params={"game": variant}, width="stretch")
