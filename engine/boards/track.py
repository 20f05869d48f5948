"""The race track, winding from START to the finish."""

from functools import cache, partial
from math import ceil, sqrt
from typing import Any, NamedTuple

from ..game import Event, Move, View
from ..games.race import Race, Ran, Track, stride
from ..match import Match
from . import tokens
from .canvas import OVER, UNDER, Canvas
from .drawing import CHALK, INK, PAPER, SEAT_COLOURS, Drawing, Picture, Point, box_outline
from .duel import DuelPainter, Field
from .painter import Preview, Sheet
from .pitch import GRASS

CINDER, LANE, TENTH = "#8f4a2e", "#a85b39", "#c4804a"
NUMBER = 0.26  # of a place's height; a lane for a pawn runs on either side


class Winding(NamedTuple):
    """The centre of each place, START first, and the distances between places and between lines."""

    places: list[Point]
    across: float
    down: float

    @property
    def outline(self) -> str:
        return "M" + "L".join(f"{x:.0f},{y:.0f}" for x, y in self.places)


@cache
def wind(field: Field, length: int, stretch: float = 1.75) -> Winding:
    """Lay the places out in lines that are about `stretch` times as far apart as they are."""
    left, top, right, bottom = field
    lines = max(1, round(sqrt((length + 1) * (bottom - top) / (right - left) / stretch)))
    columns = ceil((length + 1) / lines)
    across, down = (right - left - 12) / columns, (bottom - top - 4) / lines
    places = []
    for place in range(length + 1):
        line, column = divmod(place, columns)
        column = columns - 1 - column if line % 2 else column
        places.append((left + 6 + (column + 0.5) * across, top + 2 + (line + 0.5) * down))
    return Winding(places, across, down)


def chequer(drawing: Drawing, x: float, y: float, w: float, h: float) -> None:
    down = max(2, round(4 * h / w))
    corners = [(x + (a / 4 - 0.5) * w, y + (b / down - 0.5) * h) for a in range(4) for b in range(down) if (a + b) % 2]
    drawing.path(box_outline(x - w / 2, y - h / 2, x + w / 2, y + h / 2), PAPER, INK)
    drawing.path("".join(box_outline(a, b, a + w / 4, b + h / down) for a, b in corners), INK)


def _height(winding: Winding) -> float:
    return min(winding.down - 11, winding.across * 2)


@cache
def _scenery(length: int, start: str, width: float, height: float, field: Field) -> Picture:
    drawing, winding, (left, top, right, bottom) = Drawing(width, height), wind(field, length), field
    w, h = winding.across, _height(winding)
    drawing.box((left + right) / 2, (top + bottom) / 2, right - left, bottom - top, GRASS)
    for colour, rim in ((CHALK, 3), (CINDER, 1)):  # the kerb, then the road inside it
        for (x, y), (_, next_y) in zip(winding.places, [*winding.places[1:], winding.places[-1]], strict=True):
            drawing.box(x, (y + next_y) / 2, w + 2 * rim, h + next_y - y + 2 * rim, colour)
    size = min(20, h * NUMBER * 1.05, w * 0.55)
    for place, (x, y) in enumerate(winding.places):
        if place == length:
            chequer(drawing, x, y, w - 2, h - 2)
        else:
            drawing.box(x, y, w - 2, h - 2, LANE if place % 10 else TENTH)
        drawing.box(x, y, w - (0 if place == 0 else 6), h * NUMBER, PAPER if place % 10 == 0 else "#f1e2bf")
        drawing.word(x, y, str(place) if place else start, size if place else min(size, w * 0.31), INK)
        if 0 < place < length and (below := winding.places[place + 1][1]) > y:
            tip, middle = min(6, w / 5), (y + below) / 2
            drawing.path(f"M{x - tip:.0f},{middle - 2:.0f}l{tip:.0f},4l{tip:.0f},-4", line=CHALK, weight=2)
    (before, _), (x, y) = winding.places[-2:]
    if left + w / 2 < (beyond := 2 * x - before) < right - w / 2 and before != x:
        drawing.word(beyond, y, "🏆", w * 0.8)
    return drawing.picture()


class TrackPainter(DuelPainter[Race, Track]):
    def draw(self, board: Track, event: Event[Any] | None = None, trying: Move | None = None) -> Canvas:
        length = self.game.track
        scenery = partial(_scenery, length, self.t("board.start"))
        canvas, field = self.table(board, event or trying, 280 if length <= 50 else 360, scenery)
        winding = wind(field, length)
        w, h = round(winding.across), round(_height(winding))
        lit = [board.pawns[event.seat]] if isinstance(event, Ran) else []
        if isinstance(trying, int):
            seat = self.viewpoint.seat
            best, _ = self._reach(board, seat, trying)
            lit = [board.pawns[seat] + best]
        for place in lit:
            canvas.piece(f"lit{place}", *winding.places[place], w, h, tokens.glow(w, h), UNDER)
        pawn = min(w, h * (1 - NUMBER) / 2 + 5)
        for seat, side in zip(self.sides, (-1, 1), strict=True):
            x, y = winding.places[board.pawns[seat]]
            picture = tokens.pawn(self.viewpoint.faces[seat], SEAT_COLOURS[seat])
            canvas.piece(f"pawn{seat}", x, y + side * (h * NUMBER + pawn) / 2, pawn, pawn, picture, OVER)
        return canvas

    def _reach(self, board: Track, seat: int, card: int) -> tuple[int, int]:
        """The furthest that the seat can run with this card, and the furthest that the other can."""
        leads = [stride(card, other, self.game.ace_beats_king) for other in board.hands[1 - seat]]
        own, other = (self.game.track - board.pawns[each] for each in (seat, 1 - seat))
        return min(own, max(0, *leads)), min(other, -min(0, *leads))

    def describe(self, board: Track) -> str:
        pawns = (self.t(self.viewpoint.cast.about(seat, "board.pawn", place=board.pawns[seat])) for seat in self.sides)
        return " ".join([*pawns, self.t("board.finish", place=self.game.track) + "."])

    def status(self, board: Track) -> list[str]:
        words = [self.t("board.round", round=board.round)]
        if board.countdown and self.game.track not in board.pawns:
            words.append(self.t("board.countdown", n=board.countdown))
        return words

    def scores(self, board: Track) -> tuple[float, ...]:
        return board.pawns

    def preview(self, view: View[Track], card: int) -> Preview:
        best, worst = self._reach(view.board, view.seat, card)
        return Preview(f"+{best}", self.t("board.runs", best=best, worst=worst))

    def breakdown(self, board: Track) -> Sheet:
        match = Match.begin(self.game)
        runs: list[list[str]] = [[], []]
        for clash in board.clashes:
            match = match.play(clash)
            if isinstance(event := match.steps[-1].events[0], Ran):
                runs[event.seat].append(str(event.moved))
        rows = tuple(("\xa0+ ".join(run) or "0", str(place)) for run, place in zip(runs, board.pawns, strict=True))
        return Sheet((self.t("board.runs_made"), self.t("board.reached")), rows)
