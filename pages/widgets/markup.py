"""Small pieces of HTML and Markdown in which users' text stays text."""

import re
from collections.abc import Iterable, Sequence
from typing import Literal

import streamlit as st
from htpy import Element, Node, div, fragment, span, style, table, tbody, td, th, thead, tr
from markupsafe import Markup

from engine.text.catalogue import Text


def plain(words: str) -> str:
    """Text for a place where Streamlit reads Markdown, such as a label or an alert."""
    # The word joiner keeps addresses, :shortcodes: and arrows such as -> from being recognised; escaping does not.
    parted = re.sub(r"[:.@]|[-<>~](?=[-=>])", "\\g<0>\u2060", words)
    return re.sub(r"[!-/:-@\[-`{-~]", r"\\\g<0>", parted)


def to_html(node: Node) -> str:
    """For where HTML leaves Python, such as a component's data."""
    return "".join(fragment[node].iter_chunks())


def rendered(node: Node) -> Markup:
    """A node for a cache to hold: an element would be rendered again at each use."""
    return Markup(to_html(node))


def show_html(*nodes: Node, width: Literal["stretch", "content"] = "stretch") -> None:
    st.html(to_html(nodes), width=width)


def stylesheet(rules: Iterable[str]) -> Element:
    """CSS cannot be escaped, so the rules must hold nothing that a user wrote."""
    return style[Markup("".join(rules))]


def exactness(t: Text, exact: bool) -> Element:
    return span(".mark")[t("app.exact" if exact else "app.estimated")]


def sheet(heads: Sequence[str], rows: Iterable[Sequence[str]], kind: str | None = None) -> Element:
    """A table whose first column names its rows. `kind` is a further class."""
    column_head, row_head = th(scope="col"), th(scope="row")
    head = tr[[column_head[words] for words in heads]]
    body = [tr[row_head[name], [td[cell] for cell in cells]] for name, *cells in rows]
    return div(class_=["sheet", kind], tabindex=0)[table[thead[head], tbody[body]]]
