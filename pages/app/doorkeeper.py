"""Who may pass the door: a browser that has a pupil, for as long as it has one, and the owner's."""

import asyncio
from contextlib import suppress
from urllib.parse import urlencode

from starlette.concurrency import run_in_threadpool
from starlette.requests import HTTPConnection
from starlette.responses import RedirectResponse, Response
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.websockets import WebSocket, WebSocketDisconnect

from engine.room import roster
from engine.store.browsers import Browser
from pages.app.door import BY_DOOR
from pages.app.gate import COOKIE, browser_of, is_page

JOIN = "/join"
SHOWN_OUT = 4403  # the code with which a WebSocket is closed; line.js knows it

_lines: dict[asyncio.Timeout, tuple[str, asyncio.AbstractEventLoop]] = {}  # the WebSockets, with their browsers


def is_admitted(browser: Browser | None) -> bool:
    return browser is not None and (bool(roster.pupils_at(browser.id)) or browser.is_owner)


def _cut(line: asyncio.Timeout) -> None:
    if line in _lines and not line.expired():
        line.reschedule(0)


def show_out() -> None:
    """End the connections of every browser that may no longer pass."""
    for line, (browser, loop) in _lines.copy().items():
        if not is_admitted(Browser(browser)):
            loop.call_soon_threadsafe(_cut, line)


def pass_on(request: HTTPConnection, path: str) -> Response:
    """To another page, with the table and the language that the link named."""
    kept = {name: value for name, value in request.query_params.items() if name in ("table", "view", "lang")}
    return RedirectResponse(f"{path}?{urlencode(kept)}".removesuffix("?"), 303)


def _turned_away(request: HTTPConnection) -> Response:
    return pass_on(request, JOIN) if is_page(request.scope) else Response(status_code=403)


class Doorkeeper:
    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if not scope.get(BY_DOOR) or (scope["type"], scope["path"]) == ("http", JOIN):
            return await self.app(scope, receive, send)
        request = HTTPConnection(scope)
        browser = browser_of(request.cookies.get(COOKIE))
        if scope["type"] == "websocket":
            return await self._while_admitted(browser, scope, receive, send)
        answer = self.app if await run_in_threadpool(is_admitted, browser) else _turned_away(request)
        return await answer(scope, receive, send)

    async def _while_admitted(self, browser: Browser | None, scope: Scope, receive: Receive, send: Send) -> None:
        socket = WebSocket(scope, receive, send)
        with suppress(TimeoutError):
            async with asyncio.timeout(None) as line:
                _lines[line] = browser.id if browser else "", asyncio.get_running_loop()
                try:
                    if await run_in_threadpool(is_admitted, browser):
                        return await self.app(scope, receive, send)
                finally:
                    del _lines[line]
                await socket.accept()  # or the page would not hear the code
        with suppress(WebSocketDisconnect, RuntimeError):  # it may have closed by itself
            await socket.close(SHOWN_OUT)
        return None
