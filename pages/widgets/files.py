"""Saved games, out of the browser and into it."""

import json
import secrets
from collections.abc import Callable

import streamlit as st

from engine import record
from engine.game import Refusal
from engine.tables.sitting import Sitting
from engine.text.catalogue import phrase
from pages.app.session import Visit, visit
from pages.widgets.actions import redraw


def download(here: Visit, sitting: Sitting, key: str = "download") -> None:
    def saved() -> str:
        return json.dumps(sitting.change(chosen=()).write(), ensure_ascii=False)

    name = f"{sitting.match.game.name}.json"
    st.download_button(
        here.t("play.download"), saved, name, "application/json", key, on_click="ignore", width="stretch"
    )


def upload(label: str, key: str, use: Callable[[bytes], object], megabytes: int = 10) -> None:
    """A file box that hands each file over once and is then empty again. A refusal becomes the page's notice."""
    count = st.session_state.setdefault(f"{key}-count", 0)
    if file := st.file_uploader(label, key=f"{key}-{count}", max_upload_size=megabytes):
        st.session_state[f"{key}-count"] += 1
        try:
            use(file.getvalue())
        except Refusal as refusal:
            visit().notice = phrase("play.refused", file=record.quoted(file.name), cause=refusal.why)
        redraw()


def open_game(here: Visit, use: Callable[[Sitting], object], key: str = "open", others: str | None = None) -> None:
    """`others` is who takes the further seats of a file that does not say."""

    def read(data: bytes) -> None:
        use(Sitting.read(record.parse(data), secrets.randbits(53), others).change(opened=True))

    upload(here.t("play.open"), key, read)
