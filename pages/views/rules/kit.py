"""The table kit: a document of A4 pages, with the boards, the cards and a rule sheet for each game."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from string import Template

import streamlit as st
from htpy import Element, article, b, div, h1, h2, header, img, p, section, span, strong
from markupsafe import Markup
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from engine.boards.presentation import PRESENTATIONS
from engine.text.catalogue import Text, preferred, text
from engine.variants import VARIANTS
from pages.app import assets
from pages.views.rules.rulebook import rules_of, title_of
from pages.widgets import files
from pages.widgets.markup import rendered, sheet, show_html, to_html
from pages.widgets.switch import one_of

DOCUMENT = Template((Path(__file__).with_name("kit.html")).read_text("utf-8"))
PER_PAGE = 16  # cards


def _card(label: str, points: int) -> Element:
    """It can be read from either end, and in a fan."""
    end = div[b[label], span["▲" * points]]
    return section[end, strong[label], end]


@cache
def pages_of(variant: str, t: Text) -> tuple[Markup, ...]:
    kit, name = PRESENTATIONS[variant].kit, t(f"games.{variant}.name")
    lines = [*(t(f"kit.{kit.line}", n=line + 1) for line in range(kit.lines)), t("board.total")]
    blanks = [""] * kit.players
    pad = sheet([t("kit.name"), *blanks], ([line, *blanks] for line in lines))
    title = header[title_of(variant, t)]
    pages = [article(style=f"font-size:{kit.type_size}pt")[title, rules_of(variant, t), h2[t("kit.pad")], pad]]
    if kit.board:
        draw, use = kit.board
        heading = header[h1[name], p[t(f"kit.{use}")]]
        pages.append(article[div(".sideways")[heading, img(src=draw(t).picture(), alt=name)]])
    if worth := kit.cards:
        deck = VARIANTS[variant].game.deck
        cards = [_card(t(deck.label(card)), worth(card)) for card in deck.cards]
        pages += [article(".deck")[cards[first : first + PER_PAGE]] for first in range(0, len(cards), PER_PAGE)]
    return tuple(map(rendered, pages))


def document(pages: Sequence[Markup], t: Text) -> str:
    title = to_html(f"{t('app.name')} · {t('kit.title')}")
    return DOCUMENT.substitute(language=t.language, title=title, pages=to_html(pages))


def _pages(which: str, t: Text) -> list[Markup]:
    """The pages of one variant, or of them all if `which` names none."""
    return [page for variant in ([which] if which in VARIANTS else VARIANTS) for page in pages_of(variant, t)]


def _serve(request: Request) -> Response:
    t = text(preferred([request.path_params["language"]]))
    return files.attachment(
        [document(_pages(request.path_params["which"], t), t)], f"{t('kit.title')}.html", "text/html"
    )


ROUTE = Route("/kit/{language}/{which}", _serve)


def show(t: Text, variant: str) -> None:
    show_html(h2(".step")[t("kit.title")], p(".muted")[t("kit.lead")])
    labels = {which: t(f"kit.{which}") for which in ("this", "all")}
    with st.container(horizontal=True, horizontal_alignment="distribute", gap="xsmall"):
        which = variant if one_of(t("kit.which"), labels, "kit-which") == "this" else "all"
        files.link(t("kit.download"), f"/kit/{t.language}/{which}")
    kit = document(pages := _pages(which, t), t)
    assets.mount("kit.js", "kit", {"html": kit, "print": t("kit.print", n=len(pages)), "title": t("kit.preview")})
