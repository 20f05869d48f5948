"""Positions set up by hand, why one is impossible, and playing on from one."""

from typing import Any

from ..game import AnyGame
from .duels import PitchEditor, TrackEditor
from .editor import PositionEditor
from .rows import TableEditor

AnyEditor = PositionEditor[Any, Any]
_EDITORS: dict[str, type[AnyEditor]] = {
    "football": PitchEditor,
    "race": TrackEditor,
    "rows": TableEditor,
    "circle": TableEditor,
}


def editor_for(game: AnyGame) -> AnyEditor:
    return _EDITORS[game.name](game)
