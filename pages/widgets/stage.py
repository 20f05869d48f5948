"""The live board: it plays a turn frame by frame, with the scores above and a sentence below."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

import streamlit as st
from htpy import b, div, li, p, small, span, strong, ul
from markupsafe import Markup
from msgspec import Struct

from engine.game import Event, Lay
from engine.games.table import Laid
from engine.text.narration import narrate
from engine.variants import variant_of
from pages.app import assets
from pages.app.session import visit
from pages.boards.canvas import Canvas, Figure
from pages.boards.painter import AnyPainter
from pages.widgets.actions import head_start
from pages.widgets.markup import rendered, show_html, to_html


class Frame(Struct, frozen=True):
    canvas: Canvas
    figure: Figure
    words: str  # the sentence under the board
    alt: str  # the board in words
    panel: str  # HTML


@lru_cache(maxsize=1024)
def _seat(face: str, name: str, note: str, score: str, mine: bool) -> Markup:
    """Every frame lists every seat, and few seats change from one frame to the next."""
    portrait = span(aria_hidden="true")[face]
    return rendered(li(class_={"mine": mine})[portrait, div[b[name], small[note]], strong[score]])


@lru_cache(maxsize=256)
def _panel(goal: str, status: tuple[str, ...], label: str, seats: tuple[Markup, ...]) -> Markup:
    """Most frames of a turn show the same scores."""
    heading = p(".status")[b[goal], [span[words] for words in status]]
    return rendered([heading, ul(f".seats.of-{len(seats)}", aria_label=label)[seats]])


def panel(painter: AnyPainter, board: Any) -> Markup:
    """The scores, and which way wins."""
    viewpoint, t = painter.viewpoint, painter.t
    scores = painter.scores(board)
    seats = tuple(
        _seat(
            viewpoint.faces[seat],
            viewpoint.name(seat),
            painter.seat_note(board, seat),
            t.number(scores[seat]),
            mine=seat == viewpoint.cast.you,
        )
        for seat in sorted(range(len(scores)), key=lambda seat: (seat - viewpoint.seat) % len(scores))
    )
    goal = ("▲ " if painter.game.high_wins else "▼ ") + t(f"games.{variant_of(painter.game).name}.goal")
    return _panel(goal, tuple(painter.status(board)), t("board.scores"), seats)


def still(
    painter: AnyPainter, board: Any, words: str = "", event: Event[Any] | None = None, trying: int | None = None
) -> Frame:
    canvas = painter.draw(board, event, trying)
    return Frame(canvas, canvas.figure(), words, painter.describe(board), to_html(panel(painter, board)))


def worth_telling(events: Sequence[Event[Any]]) -> list[Event[Any]]:
    return [event for event in events if not (isinstance(event, Laid) and event.lay == Lay())]


def tell(painter: AnyPainter, event: Event[Any]) -> str:
    return painter.t(narrate(painter.game, event, painter.viewpoint.cast))


def frames(painter: AnyPainter, events: Sequence[Event[Any]]) -> list[Frame]:
    """A frame for each event."""
    return [still(painter, event.board, tell(painter, event), event) for event in worth_telling(events)]


def _sent(frame: Frame, pictured: bool) -> dict[str, object]:
    """Until the tab has plotly, a picture of the board stands in for it."""
    picture = frame.canvas.picture() if pictured else None
    return {"figure": frame.figure, "words": frame.words, "alt": frame.alt, "panel": frame.panel, "picture": picture}


def show(
    painter: AnyPainter,
    reel: Sequence[Frame],
    *,
    key: str,
    turn: object,
    play: bool = True,
    scores: bool = True,
    previews: dict[int, Frame] | None = None,
) -> None:
    """Show frames, with buttons to step through them.

    When `turn` changes they play from the first (or, without `play`, rest on the last). While it stays the same the
    board stays where the viewer left it, and plays any frames that are added. Pointing at a card of the hand shows
    its frame in `previews`.
    """
    labels = {name: painter.t(f"board.{name}") for name in ("step_back", "step_on", "again")}
    data: dict[str, object] = {"turn": str(turn), "play": play, "scores": scores}
    early = visit().wants_pictures()
    data["frames"] = [_sent(frame, early and (play or frame is reel[-1] or visit().lacks_plotly)) for frame in reel]
    data["previews"] = {card: _sent(frame, visit().lacks_plotly) for card, frame in (previews or {}).items()}
    assets.mount("stage.js", key, data | {"labels": labels, "plotly": assets.address(assets.PLOTLY)})
    head_start(key, (turn, len(reel)))


def prompt(words: str) -> None:
    """A line on the felt that says what to do."""
    show_html(p(".prompt")[words])


def felt(key: str) -> Any:
    """The green table, as a container for a board and a hand."""
    return st.container(key=f"felt-{key}", gap=None)
