"""Learn: a notebook course for each variant."""

import streamlit as st

from engine.lessons.progress import NOTE
from pages.app.session import visit
from pages.views.learn import notebook, prose
from pages.widgets.picking import linked_variant, pick_variant

here = visit()
if variant := linked_variant(here):
    notebook.show(here, variant)
else:
    st.html(prose.welcome(here.t))
    with st.container(key="courses"):
        pick_variant(here, None)
        st.html(prose.standing(here.t, here.store.notes(NOTE)))
