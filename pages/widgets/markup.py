"""Small pieces of HTML and Markdown in which users' text stays text."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Literal

import streamlit as st
from htpy import Element, Node, div, fragment, span, style, table, tbody, td, th, thead, tr
from markupsafe import Markup

from engine.text.catalogue import Text

_RED_CARD = re.compile(r"(\w*[♦♥])")


def plain(words: str) -> str:
    """Text for a place where Streamlit reads Markdown, such as a label or an alert."""
    # The word joiner keeps addresses, :shortcodes: and arrows such as -> from being recognised; escaping does not.
    parted = re.sub(r"[:.@]|[-<>~](?=[-=>])", "\\g<0>\u2060", words)
    return re.sub(r"[!-/:-@\[-`{-~]", r"\\\g<0>", parted)


def to_html(node: Node) -> str:
    """For where HTML leaves Python, such as a component's data."""
    return node if isinstance(node, Markup) else "".join(fragment[node].iter_chunks())


def rendered(node: Node) -> Markup:
    """A node for a cache to hold: an element would be rendered again at each use."""
    return Markup(to_html(node))


@lru_cache(maxsize=4096)
def suited(words: str) -> Markup:
    """Plain text in which red cards are red, and a sum or the order of the suits stays on one line."""
    unbroken = re.sub(r" ([<+−×÷=]) ", "\xa0\\1\xa0", words)
    pieces = _RED_CARD.split(unbroken)  # every second piece is a red card
    return rendered([span(".red")[piece] if index % 2 else piece for index, piece in enumerate(pieces)])


def suited_label(words: str) -> str:
    """The same for a place where Streamlit reads Markdown."""
    return "".join(
        f":red[{piece}]" if index % 2 else plain(piece) for index, piece in enumerate(_RED_CARD.split(words))
    )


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
    body = [tr[row_head[suited(name)], [td[suited(cell)] for cell in cells]] for name, *cells in rows]
    return div(class_=["sheet", kind], tabindex=0)[table[thead[head], tbody[body]]]
