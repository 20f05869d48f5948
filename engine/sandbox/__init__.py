"""Positions set up by hand, why one is impossible, and playing on from one."""

from typing import Any

from engine.game import AnyGame
from engine.sandbox.duels import PitchEditor, TrackEditor
from engine.sandbox.editor import PositionEditor
from engine.sandbox.rows import TableEditor

AnyEditor = PositionEditor[Any, Any]
_EDITORS: dict[str, type[AnyEditor]] = {
    "football": PitchEditor,
    "race": TrackEditor,
    "rows": TableEditor,
    "circle": TableEditor,
}


def editor_for(game: AnyGame) -> AnyEditor:
    return _EDITORS[game.name](game)
