"""Learn: a notebook course for each variant."""

import streamlit as st

from pages.app import shell
from pages.views.learn import notebook, prose
from pages.widgets.picking import linked_variant, pick_variant

here = shell.open_page("learn")
if variant := linked_variant(here):
    notebook.show(here, variant)
else:
    st.html(prose.welcome(here.t))
    with st.container(key="courses"):
        pick_variant(here, None)
        st.html(prose.standing(here.t, here.store.notes(notebook.NOTE)))
