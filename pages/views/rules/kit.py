"""The table kit: a document of A4 pages, with the boards and a rule sheet for each game."""

from collections.abc import Callable, Sequence
from html import escape
from string import Template

import streamlit as st
from msgspec import Struct

from engine.text.catalogue import Text
from engine.variants import VARIANTS
from pages.app import assets
from pages.boards import paper
from pages.boards.canvas import Canvas
from pages.views.rules.rulebook import rules_of, title_of
from pages.widgets.markup import picture, table, tag
from pages.widgets.switch import one_of

DOCUMENT = Template((assets.FILES["kit.html"]).read_text("utf-8"))


class Kit(Struct, frozen=True):
    """What a variant needs beside its rules. Words are keys of kit.toml."""

    line: str  # of the score pad
    lines: int
    players: int
    board: tuple[Callable[[Text], Canvas], str] | None = None  # and how to use it
    type_size: int = 12  # in points


KITS = {
    "football": Kit("match", 6, 2, (paper.pitch, "pitch")),
    "race": Kit("race", 7, 2, (paper.track, "track")),
    "rows": Kit("deal", 6, 6),
    "circle": Kit("deal", 4, 6),
    "matchsticks": Kit("deal", 3, 6, type_size=10),
}


def pages_of(variant: str, t: Text) -> list[str]:
    kit, name = KITS[variant], t(f"games.{variant}.name")
    lines = [*(t(f"kit.{kit.line}", n=line + 1) for line in range(kit.lines)), t("board.total")]
    blanks = [""] * kit.players
    pad = table([t("kit.name"), *blanks], ([line, *blanks] for line in lines))
    sheet = f"<header>{title_of(variant, t)}</header>{rules_of(variant, t)}{tag('h2', t('kit.pad'))}{pad}"
    pages = [f'<article style="font-size:{kit.type_size}pt">{sheet}</article>']
    if kit.board:
        draw, use = kit.board
        heading = f"<header>{tag('h1', name)}{tag('p', t(f'kit.{use}'))}</header>"
        pages.append(f'<article><div class="sideways">{heading}{picture(draw(t).picture(), name)}</div></article>')
    return pages


def document(pages: Sequence[str], t: Text) -> str:
    title = escape(f"{t('app.name')} · {t('kit.title')}")
    return DOCUMENT.substitute(language=t.language, title=title, pages="".join(pages))


def show(t: Text, variant: str) -> None:
    st.html(tag("h2", t("kit.title"), "step") + tag("p", t("kit.lead"), "muted"))
    labels = {which: t(f"kit.{which}") for which in ("this", "all")}
    with st.container(horizontal=True, horizontal_alignment="distribute", gap="xsmall"):
        which = one_of(t("kit.which"), labels, "kit-which")
        pages = [page for chosen in (VARIANTS if which == "all" else [variant]) for page in pages_of(chosen, t)]
        kit = document(pages, t)
        st.download_button(t("kit.download"), kit, f"{t('kit.title')}.html", "text/html", "kit-file", on_click="ignore")
    assets.mount("kit.js", "kit", {"html": kit, "print": t("kit.print", n=len(pages)), "title": t("kit.preview")})
