"""Where the app keeps things on this machine."""

import os
from pathlib import Path

from platformdirs import user_data_path


def home() -> Path:
    return Path(os.environ.get("PITCH_AND_ROWS_HOME") or user_data_path("pitch-and-rows", appauthor=False))


def cache() -> Path:
    """For what can be worked out again."""
    return Path(os.environ.get("PITCH_AND_ROWS_CACHE") or home() / "cache")
