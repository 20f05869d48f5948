"""What the app's benchmarks share: a scratch data folder, and the empty app that is their yardstick."""

import os
import shutil
import statistics
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path

from engine import folders, preparation
from engine.variants import variant_of
from tests.support.games import USUAL_GAMES
from tests.support.server import ROOT, Server

EMPTY_APP = """
import streamlit as st

def main():
    st.session_state["clicks"] = st.session_state.get("clicks", 0) + st.button("Click")
    st.text(st.session_state["clicks"])

app = st.App(main)
"""


@contextmanager
def scratch():
    """A data folder that is thrown away. The solved tables are made first and shared, as on any day but the first."""
    os.environ["PITCH_AND_ROWS_CACHE"] = str(folders.cache())
    for game in USUAL_GAMES.values():
        preparation.prepare(variant_of(game))
    with tempfile.TemporaryDirectory() as folder:
        os.environ["PITCH_AND_ROWS_HOME"] = str(Path(folder) / "home")
        yield Path(folder)


def empty_app(folder):
    """A server for one bare button, with the same settings as the real app."""
    shutil.copytree(ROOT / ".streamlit", folder / "empty" / ".streamlit", dirs_exist_ok=True)
    (folder / "empty" / "bare.py").write_text(EMPTY_APP)
    command = [sys.executable, "-m", "uvicorn", "bare:app", "--port={port}"]
    return Server(folder / "unused", command, folder / "empty")


def median_and_p95(times):
    return statistics.median(times), statistics.quantiles(times, n=20, method="inclusive")[-1]
