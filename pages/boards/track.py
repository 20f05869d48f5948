"""The race track, winding from START to the finish."""

from math import ceil, sqrt
from typing import Any

from engine.game import Event, View
from engine.games.race import Race, Ran, Track, stride
from engine.match import Match
from pages.boards.canvas import CLEAR, GOLD, INK, PAPER, Canvas, Point, box_outline
from pages.boards.duel import DuelPainter, Field
from pages.boards.painter import Preview, Sheet

ROAD, CELL, TENTH = "#8a4b2a", "#f1e2bf", "#e2c47f"
PAWNS = ("#d8383f", "#26324a")


def lay_track(
    canvas: Canvas, field: Field, length: int, start: str, colours: tuple[str, ...] = (ROAD, CELL, TENTH, CLEAR)
) -> tuple[list[Point], float]:
    """Draw the track and return the centre of each place, START first, and the size of a place."""
    left, top, right, bottom = field
    road, cell, tenth, edge = colours
    lines = max(1, round(sqrt((length + 1) * (bottom - top) / (right - left) / 1.35)))
    columns = ceil((length + 1) / lines)
    across, down = (right - left - 12) / columns, (bottom - top) / lines
    w, h = across - 4, min(down * 0.7, across - 4)
    places = []
    for place in range(length + 1):
        line, column = divmod(place, columns)
        column = columns - 1 - column if line % 2 else column
        places.append((left + 6 + (column + 0.5) * across, top + (line + 0.5) * down))
    canvas.path("M" + "L".join(f"{x:.0f},{y:.0f}" for x, y in places), line=road, weight=h + 8)
    for place, (x, y) in enumerate(places[:-1]):
        canvas.box(x, y, w, h, (cell if place % 10 else tenth) if place else "#bfe6c2", edge)
        canvas.word(x, y, str(place) if place else start, min(17, h * 0.55) if place else w * 0.29, "#5a4526")
    x, y = places[-1]
    corners = [(x + (a - 2) * w / 4, y + (b - 2) * h / 4) for a in range(4) for b in range(4) if (a + b) % 2]
    canvas.path(box_outline(x - w / 2, y - h / 2, x + w / 2, y + h / 2), PAPER, INK, 1)
    canvas.path("".join(box_outline(a, b, a + w / 4, b + h / 4) for a, b in corners), INK)
    canvas.dot(x, y, min(w, h) * 0.66, PAPER)
    canvas.word(x, y, str(length), min(16, h * 0.42), INK)
    return places, min(w, h)


class TrackPainter(DuelPainter[Race, Track]):
    def draw(self, board: Track, event: Event[Any] | None = None, trying: int | None = None) -> Canvas:
        canvas, field = self.table(board, event, 230 if self.game.track <= 50 else 310)
        places, size = lay_track(canvas, field, self.game.track, self.t("board.start"))
        if isinstance(event, Ran):
            x, y = places[board.pawns[event.seat]]
            canvas.box(x, y, size + 6, size + 6, CLEAR, GOLD, 4)
        if trying:
            seat = self.viewpoint.seat
            for lead in {stride(trying, other, self.game.ace_beats_king) for other in board.hands[1 - seat]}:
                if lead > 0:
                    canvas.box(
                        *places[min(self.game.track, board.pawns[seat] + lead)], size, size, CLEAR, PAWNS[seat], 4
                    )
        pawn = max(24, size * 0.72)
        for seat, side in zip(self.sides, (-1, 1), strict=True):
            x, y = places[board.pawns[seat]]
            y = min(max(y + side * size * 0.48, field[1] + pawn / 2), field[3] - pawn / 2)
            canvas.dot(x, y, pawn, PAWNS[seat], PAPER, f"pawn{seat}")
            canvas.word(x, y, self.viewpoint.faces[seat], pawn * 0.56, PAPER, f"face{seat}")
        return canvas

    def describe(self, board: Track) -> str:
        pawns = (self.t(self.viewpoint.cast.about(seat, "board.pawn", place=board.pawns[seat])) for seat in self.sides)
        return " ".join([*pawns, self.t("board.finish", place=self.game.track) + "."])

    def status(self, board: Track) -> list[str]:
        return [self.t("board.round", round=board.round), self.t("board.countdown", n=board.countdown)]

    def scores(self, board: Track) -> tuple[float, ...]:
        return board.pawns

    def preview(self, view: View[Track], card: int) -> Preview:
        leads = [stride(card, other, self.game.ace_beats_king) for other in view.board.hands[1 - view.seat]]
        best, worst = max(0, *leads), -min(0, *leads)
        return Preview(f"+{best}", self.t("board.runs", best=best, worst=worst))

    def breakdown(self, board: Track) -> Sheet:
        match = Match.begin(self.game)
        runs: list[list[str]] = [[], []]
        for clash in board.clashes:
            before, match = match.state.pawns, match.play(clash)
            for seat, (was, now) in enumerate(zip(before, match.state.pawns, strict=True)):
                if now > was:
                    runs[seat].append(str(now - was))
        rows = tuple((" + ".join(run) or "0", str(place)) for run, place in zip(runs, board.pawns, strict=True))
        return Sheet((self.t("board.runs_made"), self.t("board.reached")), rows)
