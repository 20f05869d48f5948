"""Saved games, to and from files."""

import json
from os import PathLike
from pathlib import Path

from .. import record
from ..match import Match


def load(path: str | PathLike[str]) -> Match:
    """Replay a saved game. A `Refusal` names the place and the cause of anything wrong in it."""
    with Path(path).open("rb") as file:
        return record.load(file.read(record.MAX_BYTES + 1))


def save(match: Match, path: str | PathLike[str]) -> None:
    """Write a match, finished or not, as a file that the app opens."""
    Path(path).write_text(json.dumps(record.write(match)) + "\n", "utf-8")
