"""Review: the past games, or why one of them was won or lost."""

import streamlit as st

from pages.app.session import visit
from pages.views.review import debrief, history

here = visit()
match = st.query_params.get("match")
if entry := here.store.entry((match or "").strip().lower()):
    debrief.show(here, entry)
else:
    history.show(here, missing=match is not None)
