"""A player as a file: out, and in."""

from collections.abc import Generator

import streamlit as st
from htpy import h2, p
from streamlit.runtime.uploaded_file_manager import UploadedFile

from engine.game import Refusal
from engine.store import player_file
from engine.store.browsers import Player
from engine.text.catalogue import phrase
from pages.app.session import Visit
from pages.widgets import files
from pages.widgets.actions import action, redraw
from pages.widgets.markup import show_html


def _begin(here: Visit, file: UploadedFile) -> None:
    here.importing = file.name, player_file.import_steps(file, here.browser, here.t("players.imported"))


def _go_on(here: Visit, name: str, steps: Generator[float, None, Player]) -> None:
    """A click ends this run, and the next one takes the steps up again."""
    bar = st.progress(0, here.t("players.importing"))
    action(here.t("players.cancel"), "cancel-import", here.stop_importing)
    try:
        while True:
            bar.progress(next(steps), here.t("players.importing"))
    except StopIteration as end:
        if player := end.value:
            here.switch_player(player)
            here.confirm(phrase("players.arrived", name=player.name, n=player.store.count()))
    except Refusal as refusal:
        files.refuse(name, refusal)
    here.importing = None
    redraw()


def show(here: Visit) -> None:
    t = here.t
    show_html(h2(".step")[t("players.files")], p[t("players.files_lead")])
    files.download_player(here)
    if here.importing:
        _go_on(here, *here.importing)
    files.upload(t("players.import"), "import", lambda file: _begin(here, file), player_file.MEGABYTES)
