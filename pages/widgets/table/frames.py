"""The frames that the table plays: a board with its seats and a sentence."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from htpy import Node, b, div, li, p, small, span, strong
from markupsafe import Markup
from msgspec import Struct
from msgspec.structs import replace

from engine.boards.canvas import Area, Canvas, Plate
from engine.boards.drawing import SEAT_COLOURS
from engine.boards.painter import AnyPainter, Sheet
from engine.game import Event, Lay, Move
from engine.games.table import DealOver, Laid
from engine.tables.turns import Turn
from engine.text.narration import narrate, shortened
from engine.variants import variant_of
from pages.app.pictures import picture_address
from pages.widgets.markup import rendered, sheet, suited


class Frame(Struct, frozen=True):
    canvas: Canvas
    seats: list[Markup]
    status: Markup
    words: Markup  # the sentence under the board
    why: Markup | str = ""  # the same with its reason, if that is one tap away
    curtain: Markup | str = ""  # what lies over the board
    cue: str = ""  # its sound
    logged: bool = False  # its words are news, for the log


def placing(area: Area, width: float, height: float) -> str:
    """The style that lays an element over a part of the board."""
    left, top = (area.x - area.w / 2) / width, (area.y - area.h / 2) / height
    return f"left:{left:.1%};top:{top:.1%};width:{area.w / width:.1%};height:{area.h / height:.1%}"


@lru_cache(maxsize=2048)
def _label(width: float, height: float, x: int, y: int, text: str, size: float, colour: str) -> Markup:
    style = f"left:{x / width:.1%};top:{y / height:.1%};font-size:{100 * size / width:.2f}cqw;color:{colour}"
    return rendered(span(style=style)[text])


def as_drawn(canvas: Canvas) -> dict[str, Any]:
    """The figure, and the words that lie over it."""
    labels = {f"{word[0]},{word[1]}": _label(canvas.width, canvas.height, *word) for word in canvas.words}
    return {"figure": canvas.figure(picture_address), "labels": labels}


@lru_cache(maxsize=2048)
def _plate(plate: Plate, size: tuple[float, float], seat: int, mine: bool, words: tuple[str, ...]) -> Markup:
    name, face, score, note = words
    style = f"{placing(plate.area, *size)};--type:{100 * plate.type_size / size[0]:.2f}cqw;--own:{SEAT_COLOURS[seat]}"
    style += f";--digits:{len(score) or 1};--letters:{len(name) or 1}"
    portrait = span(aria_hidden="true")[face]
    return rendered(li(class_={"mine": mine}, style=style)[b[name], div[strong[score], portrait], note and small[note]])


@lru_cache(maxsize=256)
def _status(goal: str, progress: tuple[str, ...]) -> Markup:
    return rendered([b[goal], [span[words] for words in progress]])


def still(
    painter: AnyPainter,
    board: Any,
    words: str = "",
    event: Event[Any] | None = None,
    trying: Move | None = None,
    *,
    scores: bool = True,
) -> Frame:
    t, viewpoint, canvas = painter.t, painter.viewpoint, painter.draw(board, event, trying)
    seats = []
    for seat, score in enumerate(painter.scores(board)):
        said = (
            viewpoint.name(seat),
            viewpoint.faces[seat],
            t.number(score) if scores else "",
            painter.seat_note(board, seat),
        )
        seats.append(_plate(canvas.plates[seat], (canvas.width, canvas.height), seat, seat == viewpoint.cast.you, said))
    goal = ("▲ " if painter.game.high_wins else "▼ ") + t(f"games.{variant_of(painter.game).name}.goal")
    return Frame(canvas, seats, _status(goal, tuple(painter.status(board))) if scores else Markup(), suited(words))


def worth_telling(events: Sequence[Event[Any]]) -> list[Event[Any]]:
    return [event for event in events if not (isinstance(event, Laid) and event.lay == Lay())]


def tell(painter: AnyPainter, event: Event[Any], *, short: bool = False) -> str:
    sentence = narrate(painter.game, event, painter.viewpoint.cast)
    return painter.t(shortened(painter.t, sentence) if short else sentence)


def _saying(frame: Frame, painter: AnyPainter, event: Event[Any], short: bool) -> Frame:
    whole = tell(painter, event)
    words = tell(painter, event, short=True) if short else whole
    return replace(frame, words=suited(words), why=suited(whole) if words != whole else "")


def of_events(
    painter: AnyPainter, events: Sequence[Event[Any]], *, short: bool = False, scores: bool = True
) -> list[Frame]:
    frames = []
    for event in worth_telling(events):
        frame = _saying(still(painter, event.board, "", event, scores=scores), painter, event, short)
        cheer = painter.cheer(event)
        frames.append(
            replace(frame, cue=painter.cue(event), logged=True, curtain=cheer and rendered(p(".cheer")[cheer]))
        )
    return frames


def of_turn(painter: AnyPainter, turn: Turn, after: Any | None, *, short: bool) -> list[Frame]:
    """Given the board `after` it, a turn of many cards comes to rest there, on the sentence about the viewer's."""
    told, you = worth_telling(turn.events), painter.viewpoint.cast.you
    frames = of_events(painter, told, short=short)
    own = [event for event in told if getattr(event, "seat", -1) == you and not isinstance(event, Laid)]
    if after is not None and own and hasattr(told[-1], "seat") and told[-1] is not own[-1]:
        frames.append(_saying(still(painter, after), painter, own[-1], short))
    return frames


def _ranked(painter: AnyPainter, board: Any, sums: Sheet) -> Node:
    scores = painter.scores(board)
    order = sorted(range(len(scores)), key=scores.__getitem__, reverse=painter.game.high_wins)
    named = ((painter.viewpoint.name(seat), *sums.rows[seat]) for seat in order)
    return sheet((painter.t("play.player"), *sums.heads), named, "totals")


def breakdown(painter: AnyPainter, board: Any) -> Node:
    """How the scores add up, the best first."""
    return _ranked(painter, board, painter.breakdown(board))


def totals(painter: AnyPainter, board: Any) -> Node:
    """The scores alone, the best first."""
    t = painter.t
    return _ranked(
        painter, board, Sheet((t("board.total"),), tuple((t.number(each),) for each in painter.scores(board)))
    )


def ends_deal(turn: Turn) -> bool:
    return isinstance(turn.events[-1], DealOver)


def closing(frames: list[Frame], turn: Turn, summary: Node, cue: str = "") -> list[Frame]:
    """A turn's frames, ending on a summary over the board."""
    last = replace(frames[-1], curtain=rendered(div(".summary", tabindex=-1)[summary]), cue=cue)
    return [*frames[:-1], last] if ends_deal(turn) else [*frames, replace(last, logged=False)]
