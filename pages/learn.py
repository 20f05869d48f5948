"""Learn: a notebook course for each variant."""

import streamlit as st

from pages.parts import notebook, notebook_html, shell
from pages.parts.picking import linked_variant, pick_variant

here = shell.open_page("learn")
if variant := linked_variant(here):
    notebook.show(here, variant)
else:
    st.html(notebook_html.welcome(here.t))
    with st.container(key="courses"):
        pick_variant(here, None)
        st.html(notebook_html.standing(here.t, here.shelf.notes(notebook.NOTE)))
