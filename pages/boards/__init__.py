"""Pure functions from a public board to a plotly figure."""

from typing import Any

from engine.game import AnyGame
from pages.boards.circle import CirclePainter
from pages.boards.painter import Painter, Viewpoint
from pages.boards.pitch import PitchPainter
from pages.boards.rows import RowsPainter
from pages.boards.track import TrackPainter

AnyPainter = Painter[Any, Any]
_PAINTERS: dict[str, type[AnyPainter]] = {
    "football": PitchPainter,
    "race": TrackPainter,
    "rows": RowsPainter,
    "circle": CirclePainter,
}


def painter_for(game: AnyGame, viewpoint: Viewpoint) -> AnyPainter:
    return _PAINTERS[game.name](game, viewpoint)
