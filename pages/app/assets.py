"""Scripts and styles, served from this package and from plotly's, never from the network."""

import asyncio
from functools import cache
from hashlib import sha256
from importlib.util import find_spec
from pathlib import Path
from string import Template
from typing import Any

import msgspec
import streamlit as st
from starlette.datastructures import Headers, MutableHeaders
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import Request
from starlette.responses import FileResponse, Response
from starlette.routing import Route
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from streamlit.components.v2.types import ComponentRenderer

# Named here, since Windows would take them from its registry, where a script is often "text/plain".
KINDS = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
PAGES = Path(__file__).parents[1]
PLOTLY = "plotly.min.js"
FOR_GOOD = "public, max-age=31536000, immutable"


def _plotly() -> Path:
    package = find_spec("plotly")
    assert package and package.origin
    return Path(package.origin).parent / "package_data" / PLOTLY


FILES = {file.name: file for file in (*sorted(PAGES.rglob("*.*")), _plotly()) if file.suffix in KINDS}
EDITION = sha256(repr([(file.stat().st_mtime_ns, file.stat().st_size) for file in FILES.values()]).encode()).hexdigest()


def address(name: str) -> str:
    """It changes with the files, so a browser can keep them for good."""
    return f"/assets/{EDITION[:10]}/{name}"


@cache
def sheets(page: str) -> dict[str, bool]:
    """Each style sheet's address, and whether it applies here: one in a page's own folder is for that page alone."""
    found = (file for file in FILES.values() if file.suffix == ".css")
    return {address(file.name): file.parents[1].name != "views" or file.parent.name == page for file in found}


def _serve(request: Request) -> Response:
    if file := FILES.get(request.path_params["name"]):
        return FileResponse(file, media_type=KINDS[file.suffix])
    return Response(status_code=404)


ROUTE = Route("/assets/{edition}/{name}", _serve)


class Lasting:
    """Middleware that reads and compresses each script, style and font once, ours and Streamlit's alike."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app
        self._kept: dict[str, list[Message]] = {}
        self._reading = asyncio.Semaphore(4)  # files at a time

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        lasts = scope.get("method") == "GET" and scope["path"].startswith(("/static/", address("")))
        if not lasts or "gzip" not in Headers(scope=scope).get("accept-encoding", ""):
            return await self.app(scope, receive, send)
        for message in self._kept.get(scope["path"]) or await self._read(scope, receive):
            await send(message)
        return None

    async def _read(self, scope: Scope, receive: Receive) -> list[Message]:
        messages: list[Message] = []

        async def keep(message: Message) -> None:
            messages.append(message)

        plain = [(b"host", Headers(scope=scope)["host"].encode()), (b"accept-encoding", b"gzip")]
        async with self._reading:
            if kept := self._kept.get(scope["path"]):
                return kept
            await GZipMiddleware(self.app, compresslevel=6)({**scope, "headers": plain}, receive, keep)
        headers = MutableHeaders(scope=messages[0])
        whole = not messages[-1].get("more_body") and messages[1:]
        if whole and messages[0]["status"] == 200 and "html" not in headers["content-type"]:  # HTML is "not found"
            headers["Cache-Control"] = FOR_GOOD
            self._kept[scope["path"]] = messages
        return messages


@cache
def _component(script: str, export: str) -> ComponentRenderer:
    loader = Template(FILES["loader.js"].read_text("utf-8")).substitute(address=address(script), export=export)
    return st.components.v2.component(f"{script.removesuffix('.js')}_{export}", js=loader, isolate_styles=False)


def mount(script: str, key: str, data: object, export: str = "default", **callbacks: Any) -> Any:
    """Run a function of a script as a component, and return its state. Its data arrives as a JSON string."""
    return _component(script, export)(key=key, data=[msgspec.json.encode(data).decode()], **callbacks)
