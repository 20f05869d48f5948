"""Learn: a quick start and a full course for each variant."""

import streamlit as st

from engine.lessons.progress import NOTE, summary
from engine.lessons.quick import QUICK_STARTS
from engine.variants import VARIANTS
from pages.app.query import asked
from pages.app.session import Visit, visit
from pages.views.learn import notebook, quick_list, quick_start
from pages.widgets.picking import linked_variant


def wants_quick_start(here: Visit, variant: str) -> bool:
    """As the address says; if it does not, until the player has a star in the full course."""
    if variant not in QUICK_STARTS or "chapter" in st.query_params:
        return False
    if (course := asked("course")) in ("quick", "full"):
        return course == "quick"
    return not summary(VARIANTS[variant].course, here.store.note(NOTE + variant)).stars


here = visit()
if not (variant := linked_variant(here)):
    here.bell.subject = ""
    quick_list.show(here)
elif wants_quick_start(here, variant):
    here.bell.subject = QUICK_STARTS[variant].variant
    quick_start.show(here, variant)
else:
    here.bell.subject = variant
    notebook.show(here, variant)
