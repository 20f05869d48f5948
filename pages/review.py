"""Review: the past games, or why one of them was won or lost."""

import streamlit as st

from pages.app.query import asked
from pages.app.session import visit
from pages.views.review import debrief, history

here = visit()
if entry := here.store.entry(asked("match")):
    debrief.show(here, entry)
else:
    history.show(here, missing="match" in st.query_params)
