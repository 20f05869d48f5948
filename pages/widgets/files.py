"""Files, out of the browser and into it. A download is a plain link, so it needs no session."""

import json
import secrets
from collections.abc import Callable, Iterable
from datetime import datetime
from urllib.parse import quote

import streamlit as st
from htpy import a
from starlette.requests import Request
from starlette.responses import Response, StreamingResponse
from starlette.routing import Route
from streamlit.runtime.uploaded_file_manager import UploadedFile

from engine import notation, record
from engine.game import Refusal
from engine.store import player_file
from engine.store.browsers import Player
from engine.store.player_store import Entry
from engine.tables.match_table import disclose
from engine.tables.sitting import Sitting
from engine.text.catalogue import phrase, preferred, text
from pages.app.gate import COOKIE, browser_of
from pages.app.session import Visit, visit
from pages.widgets.actions import redraw
from pages.widgets.markup import show_html


def attachment(pieces: Iterable[str | bytes], name: str, kind: str = "application/json") -> Response:
    headers = {
        "Content-Disposition": f"attachment; filename*=utf-8''{quote(name, safe='')}",
        "Cache-Control": "no-store",
    }
    return StreamingResponse(pieces, headers=headers, media_type=kind)


def _player(request: Request) -> Player | None:
    browser = browser_of(request.cookies.get(COOKIE))
    return browser.tagged(request.path_params["tag"]) if browser else None


def _serve_game(request: Request) -> Response:
    player, match = _player(request), request.path_params["match"]
    if not (player and (entry := player.store.entry(match)) and (sitting := disclose(player.store, entry))):
        return Response(status_code=404)
    saved = json.dumps(sitting.write(), ensure_ascii=False)
    return attachment([saved], f"{entry.variant}-{datetime.fromtimestamp(entry.played):%Y-%m-%d-%H%M}.json")


def _serve_player(request: Request) -> Response:
    if not (player := _player(request)):
        return Response(status_code=404)
    name = player.name or text(preferred([request.query_params.get("lang", "")]))("players.unnamed")
    return attachment(player_file.export(player), f"{name}.json")


GAME_ROUTE = Route("/download/{tag}/{match}", _serve_game)
PLAYER_ROUTE = Route("/download/{tag}", _serve_player)


def link(label: str, address: str) -> None:
    show_html(a(".download", href=address, download=True)[label])


def game_address(here: Visit, match: str) -> str:
    return f"/download/{here.player.tag}/{match}"


def download_game(here: Visit, entry: Entry) -> None:
    link(
        here.t("play.download" if entry.result or entry.mark == "assisted" else "play.download_help"),
        game_address(here, entry.id),
    )


def download_player(here: Visit) -> None:
    link(here.t("players.export"), f"/download/{here.player.tag}?lang={here.t.language}")


def refuse(name: str, refusal: Refusal) -> None:
    visit().tell(phrase("play.refused", file=notation.quoted(name), cause=refusal.why))


def upload(label: str, key: str, use: Callable[[UploadedFile], object], megabytes: int = 10) -> None:
    """A file box that hands each file over once and is then empty again. A refusal becomes the page's notice."""
    box = st.session_state.setdefault(f"{key}-box", secrets.token_hex(4))
    if file := st.file_uploader(label, key=f"{key}-{box}", max_upload_size=megabytes):
        del st.session_state[f"{key}-box"]
        try:
            use(file)
        except Refusal as refusal:
            refuse(file.name, refusal)
        redraw()


def open_game(here: Visit, use: Callable[[Sitting], object], key: str = "open") -> None:
    def read(file: UploadedFile) -> None:
        use(Sitting.open(record.parse(file.getvalue()), secrets.randbits(53)).change(opened=True))

    upload(here.t("play.open"), key, read)
