"""The query of the tab's address."""

import streamlit as st


def asked(name: str) -> str:
    """A parameter, however it was typed; blank if there is none."""
    return st.query_params.get(name, "").strip().lower()


def set_query(**query: str) -> None:
    """Replace all but the language, as one step of the history."""
    language = {"lang": st.query_params["lang"]} if "lang" in st.query_params else {}
    st.query_params.from_dict(language | query)
