"""Joining with a code and a name. Until then a visitor gets this page and nothing else."""

from urllib.parse import urlencode

from htpy import Node, a, body, button, form, h1, head, html, input, label, link, main, meta, p, title
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import Route

from engine.game import Refusal
from engine.room import roster, tabs
from engine.room.codes import CODES
from engine.store.browsers import Browser
from engine.tables.sitting import LONGEST_NAME
from engine.text.catalogue import LANGUAGES, Phrase, Text, phrase, text
from pages.app import assets
from pages.app.door import BY_DOOR
from pages.app.doorkeeper import JOIN, is_admitted, pass_on, show_out
from pages.app.gate import COOKIE, browser_of, words_for
from pages.widgets.markup import stylesheet

LONGEST_FORM = 2000  # bytes


def _languages(request: Request, t: Text) -> Node:
    return [
        a(href="?" + urlencode({**request.query_params, "lang": other}), lang=other)[text(other)("games.language")]
        for other in LANGUAGES
        if other != t.language
    ]


def _page(request: Request, code: str, name: str = "", trouble: Phrase | None = None, status: int = 200) -> Response:
    t = words_for(request)
    fields = [
        label[t("room.join.code"), input(name="code", value=code, inputmode="numeric", required=True)],
        None
        if "own" in request.query_params
        else label[t("room.join.name"), input(name="name", value=name, maxlength=LONGEST_NAME, autofocus=bool(code))],
    ]
    page = html(lang=t.language)[
        head[
            meta(charset="utf-8"),
            meta(name="viewport", content="width=device-width, initial-scale=1"),
            title[f"{t('room.join.title')} · {t('app.name')}"],
            link(rel="icon", href="data:,"),
            stylesheet([assets.FILES["join.css"].read_text("utf-8")]),
        ],
        body[
            main[
                h1[t("app.name")],
                form(method="post", autocomplete="off")[
                    p(role="alert")[t(trouble)] if trouble else None,
                    fields,
                    p[t("room.seen")],
                    button[t("room.join.title")],
                ],
                _languages(request, t),
            ]
        ],
    ]
    return HTMLResponse(str(page), status, {"Cache-Control": "no-store"})


def _onward(request: Request) -> Response:
    """To the table that the link named, or else Home."""
    return pass_on(request, "/play" if "table" in request.query_params else "/")


def _ask(request: Request, browser: Browser | None) -> Response:
    asked = request.query_params
    has_joined = is_admitted(browser) and "own" not in asked and "again" not in asked
    if has_joined or ("table" in asked and not request.scope.get(BY_DOOR)):
        return _onward(request)
    return _page(request, asked.get("code", ""), trouble=phrase("room.join.out") if "out" in asked else None)


def _move(player: str, browser: Browser) -> None:
    pupil = next((each for each in roster.pupils() if each.id == player), None)
    if pupil is None:
        raise Refusal("wrong_code")
    roster.move(pupil, browser)
    show_out()
    tabs.ring(pupil.id)


def _let_in(request: Request, browser: Browser | None, code: str, name: str) -> Response:
    if browser is None:
        return _page(request, code, name, phrase("room.join.no_cookie"), 400)
    if browser.is_owner:
        return _onward(request)
    try:
        if player := CODES.redeem(code, request.client.host if request.client else ""):
            _move(player, browser)
        else:
            roster.enrol(browser, name)
    except Refusal as refusal:
        return _page(request, code, name, refusal.why, 429 if refusal.why.key == "errors.too_many_codes" else 403)
    return _onward(request)


async def _serve(request: Request) -> Response:
    browser = browser_of(request.cookies.get(COOKIE))
    if request.method != "POST":
        return await run_in_threadpool(_ask, request, browser)
    async with request.form(max_files=0) as given:
        code, name = (str(given.get(field, "")) for field in ("code", "name"))
    return await run_in_threadpool(_let_in, request, browser, code, name)


ROUTE = Route(JOIN, _serve, methods=["GET", "POST"], max_body_size=LONGEST_FORM)
