"""Where the app keeps things on this machine."""

import os
import sys
from functools import cache as once
from hashlib import sha256
from pathlib import Path

from platformdirs import user_data_path

ENGINE = Path(__file__).parent
COMPILED_SOURCES = ("cards.py", "games/*.py", "solver/**/*.py", "bots/reading/*.py")  # all that a kernel may use


def home() -> Path:
    return Path(os.environ.get("PITCH_AND_ROWS_HOME") or user_data_path("pitch-and-rows", appauthor=False))


def fault_log() -> Path:
    return home() / "faults.log"


def cache() -> Path:
    """For what can be worked out again."""
    return Path(os.environ.get("PITCH_AND_ROWS_CACHE") or home() / "cache")


@once
def _build() -> str:
    from importlib.metadata import version

    files = sorted(file for pattern in COMPILED_SOURCES for file in ENGINE.glob(pattern))
    sources = [(file, file.stat().st_mtime, file.read_bytes()) for file in files]
    return sha256(repr((__package__, sys.version, version("numba"), sources)).encode()).hexdigest()[:12]


def compiled() -> Path:
    """For compiled code. numba notices only a change to a kernel's own file, so any other change gets a new folder."""
    return cache() / f"compiled-{_build()}"
