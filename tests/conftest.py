import os
import tempfile
import threading
from pathlib import Path

import pytest
from hypothesis import settings

from engine import preparation
from engine.tables.match_table import MatchTable
from engine.variants import VARIANTS
from tests.support.server import ROOM

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=60)
settings.load_profile("seeded")

os.environ["STREAMLIT_CLIENT_SHOW_ERROR_DETAILS"] = "full"

# Tests never touch the user's own data. They share one cache, so football is solved only once.
os.environ["PITCH_AND_ROWS_HOME"] = tempfile.mkdtemp(prefix="pitch-and-rows-")
os.environ["PITCH_AND_ROWS_ROOM"] = ROOM
os.environ.setdefault("PITCH_AND_ROWS_CACHE", str(Path(__file__).parents[1] / ".pytest_cache" / "solved"))


def pytest_sessionstart(session):
    """Compile and solve once, or else each test process and each server would set about it."""
    if not hasattr(session.config, "workerinput"):
        for variant in VARIANTS.values():
            preparation.pending(variant)
        preparation.prepare_all()


@pytest.fixture(autouse=True)
def tables_at_rest(monkeypatch):
    """A table looks at the store just after each move. That has to be over before the data folder changes."""
    yield
    for thread in threading.enumerate():
        if thread.is_alive() and isinstance(getattr(getattr(thread, "function", None), "__self__", None), MatchTable):
            thread.join()


@pytest.fixture
def own_folder(tmp_path, monkeypatch):
    """An empty data folder."""
    monkeypatch.setenv("PITCH_AND_ROWS_HOME", str(tmp_path))
