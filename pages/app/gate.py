"""What every request passes first: foreign sites are turned away, and each browser gets its cookie."""

import asyncio
import re
import secrets

from htpy import a, body, head, html, meta, p, title
from starlette.concurrency import run_in_threadpool
from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.responses import HTMLResponse, JSONResponse, RedirectResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocketClose

from engine.store.browsers import Browser
from engine.store.rows import new_id
from engine.text.catalogue import Text, preferred, text
from pages.app import addresses

COOKIE = "pitch_and_rows"
COOKIE_SECONDS = 400 * 86_400  # the longest that browsers allow
_ID = re.compile(r"[0-9a-f]{32}")
_PAGE = re.compile(r"/[\w-]*")

# What a host tells Streamlit's front end. Its error dialogs speak English, and of the internet; shell.js has ours.
HOST_CONFIG = {"allowedOrigins": [], "useExternalAuthToken": False, "metricsUrl": "off", "blockErrorDialogs": True}


def browser_of(cookie: object) -> Browser | None:
    return Browser(cookie) if isinstance(cookie, str) and _ID.fullmatch(cookie) else None


def is_page(scope: Scope) -> bool:
    return scope.get("method") in ("GET", "HEAD") and bool(_PAGE.fullmatch(scope["path"]))


def words_for(request: HTTPConnection) -> Text:
    """In the language that the address asks for, or else the browser."""
    wishes = request.query_params.get("lang", ""), *request.headers.get("accept-language", "").split(",")
    return text(preferred(wishes))


def _signpost(request: HTTPConnection, key: str, status: int) -> Response:
    """One line, and the address at which this very connection would have been welcome."""
    t, address = words_for(request), addresses.url(*request["server"])
    page = html(lang=t.language)[
        head[meta(charset="utf-8"), meta(name="viewport", content="width=device-width"), title[t("app.name")]],
        body(style="font: 1.2rem sans-serif; margin: 2rem")[p[t(key), " ", a(href=address)[address]]],
    ]
    return HTMLResponse(str(page), status)


def _cookie(browser: Browser) -> str:
    # Lax, not Strict: a link from another site must not look like a new browser, whose cookie would replace this one.
    return f"{COOKIE}={browser.id}; Path=/; Max-Age={COOKIE_SECONDS}; HttpOnly; SameSite=Lax"


def _follow_owner_link(request: HTTPConnection, browser: Browser) -> Response:
    if secrets.compare_digest(request.query_params["token"].encode(), addresses.OWNER_TOKEN.encode()):
        browser.make_owner()
    elif not browser.is_owner:
        return _signpost(request, "app.old_link", 403)
    return RedirectResponse(request.url.remove_query_params("token"), 303)


class Gate:
    def __init__(self, app: ASGIApp) -> None:
        self.app = app
        self._opening = asyncio.Semaphore(4)  # pages at a time, since each holds a file open

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self.app(scope, receive, send)
        request = HTTPConnection(scope)
        host, origin = request.headers.get("host", ""), request.headers.get("origin")
        name = host.lower().rpartition(":")[0] if re.search(r":\d+$", host) else host.lower()
        known = name.strip("[]").rstrip(".") in {*addresses.known_hosts(), scope["server"][0]}
        # Streamlit would ask the internet for this machine's address before it refused a foreign origin.
        if not known or (origin is not None and origin.partition("://")[2] != host):
            refusal = WebSocketClose() if scope["type"] == "websocket" else _signpost(request, "app.wrong_address", 400)
            return await refusal(scope, receive, send)
        if scope["path"] == "/_stcore/host-config":
            return await JSONResponse(HOST_CONFIG, headers={"Cache-Control": "no-cache"})(scope, receive, send)
        if is_page(scope):
            async with self._opening:
                return await self._open_page(request, receive, send)
        return await self.app(scope, receive, send)

    async def _open_page(self, request: HTTPConnection, receive: Receive, send: Send) -> None:
        url, known = request.url, browser_of(request.cookies.get(COOKIE))
        is_browser = "text/html" in request.headers.get("accept", "")
        if is_browser and not known and url.hostname in addresses.LOOPBACK[1:]:
            # Its cookie may be under the other name.
            return await RedirectResponse(url.replace(hostname="localhost"), 307)(request.scope, receive, send)
        browser = known or Browser(new_id())

        async def send_with_cookie(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).append("Set-Cookie", _cookie(browser))
            await send(message)

        answer = self.app
        if "token" in request.query_params:
            answer = await run_in_threadpool(_follow_owner_link, request, browser)
        return await answer(request.scope, receive, send_with_cookie)
