"""A player as a file: out, and in."""

import streamlit as st
from htpy import h2, p
from streamlit.runtime.uploaded_file_manager import UploadedFile

from engine.game import Refusal
from engine.store import player_file
from engine.text.catalogue import phrase
from pages.app.session import Visit
from pages.widgets import files
from pages.widgets.actions import action, redraw
from pages.widgets.markup import show_html

# The session's key for the file's name and the remaining steps, which a later run takes up if a click ends this one.
IMPORT = "import in hand"


def _begin(here: Visit, file: UploadedFile) -> None:
    st.session_state[IMPORT] = file.name, player_file.import_steps(file, here.browser, here.t("players.imported"))


def _go_on(here: Visit) -> None:
    name, steps = st.session_state[IMPORT]
    bar = st.progress(0, here.t("players.importing"))
    action(here.t("players.cancel"), "cancel-import", st.session_state.pop, IMPORT, None)
    try:
        while True:
            bar.progress(next(steps), here.t("players.importing"))
    except StopIteration as end:
        if player := end.value:
            here.switch_player(player)
            here.tell(phrase("players.arrived", name=player.name, n=player.store.count()))
    except Refusal as refusal:
        files.refuse(name, refusal)
    del st.session_state[IMPORT]
    redraw()


def show(here: Visit) -> None:
    t = here.t
    show_html(h2(".step")[t("players.files")], p[t("players.files_lead")])
    files.download_player(here)
    if IMPORT in st.session_state:
        _go_on(here)
    files.upload(t("players.import"), "import", lambda file: _begin(here, file), player_file.MEGABYTES)
