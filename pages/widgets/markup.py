"""Small pieces of HTML and Markdown in which users' text stays text."""

import re
from collections.abc import Iterable, Sequence
from html import escape


def plain(words: str) -> str:
    """Text for a place where Streamlit reads Markdown, such as a label or an alert."""
    # The word joiner keeps addresses, :shortcodes: and arrows such as -> from being recognised; escaping does not.
    return re.sub(r"[!-/:-@\[-`{-~]", lambda mark: "\\" + mark[0] + ("\u2060" if mark[0] in ":.@-<>~" else ""), words)


def tag(name: str, words: str, style: str = "") -> str:
    """An element that holds plain text."""
    return f'<{name} class="{style}">{escape(words)}</{name}>' if style else f"<{name}>{escape(words)}</{name}>"


def picture(source: str, alt: str, style: str = "") -> str:
    return f'<img class="{style}" src="{source}" alt="{escape(alt)}">'


def table(heads: Sequence[str], rows: Iterable[Sequence[str]], style: str = "") -> str:
    """A table of plain text whose first column names its rows."""
    head = "".join(f'<th scope="col">{escape(words)}</th>' for words in heads)
    body = "".join(
        f'<tr><th scope="row">{escape(name)}</th>{"".join(tag("td", cell) for cell in cells)}</tr>'
        for name, *cells in rows
    )
    sheet = f"<table><thead><tr>{head}</tr></thead><tbody>{body}</tbody></table>"
    return f'<div class="sheet {style}" tabindex="0">{sheet}</div>'
