"""A match told turn by turn: as frames for the board, and as a log."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from htpy import Node, b, p
from markupsafe import Markup

from engine.game import Event
from engine.games.table import Laid
from engine.tables.sitting import Sitting
from pages.boards.painter import AnyPainter
from pages.widgets import stage
from pages.widgets.markup import rendered
from pages.widgets.stage import Frame


def starts(sitting: Sitting) -> list[int]:
    """The move with which each turn starts."""
    return [number for number in range(len(sitting.match.steps)) if sitting.starts_turn(number)]


def events(sitting: Sitting, start: int) -> tuple[list[Event[Any]], int]:
    """What happened in a turn, and the number of the move after it."""
    steps, end = sitting.match.steps, start + 1
    while end < len(steps) and not sitting.starts_turn(end):
        end += 1
    return stage.worth_telling([event for step in steps[start:end] for event in step.events]), end


def reel(painter: AnyPainter, sitting: Sitting, start: int | None) -> list[Frame]:
    """A turn's frames. It comes to rest on the board as it then stood, with the sentence about the viewer's card."""
    match, t = sitting.match, painter.t
    if start is None:
        return [stage.still(painter, match.board, t(f"play.opening.{match.game.name}"))]
    told, end = events(sitting, start)
    frames = stage.frames(painter, told)
    after = match.rewind(end)
    own = [
        event
        for event in told
        if getattr(event, "seat", None) == painter.viewpoint.cast.you and not isinstance(event, Laid)
    ]
    if after.dealt > match.steps[start].dealt:
        frames.append(stage.still(painter, after.board, t("story.new_deal", number=after.dealt)))
    elif own and hasattr(told[-1], "seat") and told[-1] is not own[-1]:
        frames.append(stage.still(painter, after.board, stage.tell(painter, own[-1])))
    return frames


@lru_cache(maxsize=512)
def _logged(heading: str, sentences: tuple[str, ...]) -> Markup:
    """A turn stays in the log for many clicks."""
    return rendered([b[heading], [p[sentence] for sentence in sentences]])


def log(painter: AnyPainter, sitting: Sitting, turns: list[int], lines: int) -> Iterator[Node]:
    """These turns in words, the latest first, stopping after about so many lines."""
    for count in range(len(turns), 0, -1):
        told = events(sitting, turns[count - 1])[0]
        yield _logged(painter.t("play.turn", number=count), tuple(stage.tell(painter, event) for event in told))
        if (lines := lines - len(told)) <= 0:
            return
