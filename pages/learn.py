"""Learn: a notebook course for each variant."""

import streamlit as st

from engine.lessons.progress import NOTE
from pages.app.session import visit
from pages.views.learn import notebook, prose
from pages.widgets.markup import show_html
from pages.widgets.picking import linked_variant, pick_variant

here = visit()
if variant := linked_variant(here):
    notebook.show(here, variant)
else:
    show_html(prose.welcome(here.t))
    with st.container(key="courses"):
        pick_variant(here, None)
        show_html(prose.standing(here.t, here.store.notes(NOTE)))
