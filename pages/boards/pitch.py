"""The football pitch. The viewer always attacks to the right."""

from typing import Any

from engine.game import Event, View
from engine.games.football import GOAL, HALVES, Football, Pitch, Scored
from engine.match import Match
from pages.boards.canvas import CHALK, CLEAR, GOLD, SHADE, Canvas, box_outline, oval_outline
from pages.boards.duel import DuelPainter, Field
from pages.boards.painter import Preview, Sheet

GRASS, STRIPE = "#2e8047", "#348b4f"
PLACES = ("centre", "half", "area", "goal")  # by distance from the centre


def mark_out(canvas: Canvas, field: Field, grass: str = GRASS, stripe: str = STRIPE, chalk: str = CHALK) -> list[float]:
    """Draw the pitch and return the x of its seven places."""
    left, top, right, bottom = field
    middle, centre, depth = (top + bottom) / 2, (left + right) / 2, bottom - top
    step = (right - left) / 7
    canvas.path(box_outline(*field), grass)
    stripes = (box_outline(left + place * step, top, left + (place + 1) * step, bottom) for place in (1, 3, 5))
    canvas.path("".join(stripes), stripe)
    lines = [box_outline(left + step * 0.85, top + 7, right - step * 0.85, bottom - 7)]
    lines += [f"M{centre},{top + 7}V{bottom - 7}", oval_outline(centre, middle, step * 0.55, step * 0.55)]
    nets = []
    for edge, way in ((left, 1), (right, -1)):
        line, net, post = edge + way * step * 0.85, edge + way * step * 0.15, depth * 0.15
        lines.append(box_outline(line, middle - depth * 0.3, edge + way * step * 2, middle + depth * 0.3))
        lines.append(box_outline(line, middle - depth * 0.19, line + way * step * 0.25, middle + depth * 0.19))
        lines.append(box_outline(net, middle - post, line, middle + post))
        nets += [f"M{net + (line - net) * k / 5:.0f},{middle - post:.0f}V{middle + post:.0f}" for k in range(1, 5)]
        nets += [f"M{net:.0f},{middle + post * k / 4:.0f}H{line:.0f}" for k in range(-3, 4)]
    canvas.path("".join(nets), line=chalk, weight=0.5)
    canvas.path("".join(lines), line=chalk, weight=2)
    return [left + (place + 0.5) * step for place in range(7)]


class PitchPainter(DuelPainter[Football, Pitch]):
    def draw(self, board: Pitch, event: Event[Any] | None = None, trying: int | None = None) -> Canvas:
        canvas, field = self.table(board, event, 210)
        places = mark_out(canvas, field)
        left, top, right, bottom = field
        middle, small = (top + bottom) / 2, self.viewpoint.narrow
        size, coin = (12, 34) if small else (15, 50)
        way = 1 if self.viewpoint.seat == 0 else -1
        for x in places:
            canvas.dot(x, middle, coin * 0.3, CHALK)
        for seat, across, label in zip(self.sides, (0.31, 0.69), ("{} ▸▸", "◂◂ {}"), strict=True):
            canvas.word(
                left + (right - left) * across, top + size + 10, label.format(self.viewpoint.name(seat, 11)), size + 1
            )
        if not small:
            for place, x in enumerate(places):
                canvas.word(x, middle + 80, self.t(f"board.place.{PLACES[abs(place - GOAL)]}"), 13)
        if board.bonus or isinstance(event, Scored):
            words = self.t("board.bonus", n=board.bonus) if board.bonus else self.t("board.goal")
            canvas.box(places[GOAL], bottom - size * 2, len(words) * size * 0.56 + 24, size + 12, GOLD)
            canvas.word(places[GOAL], bottom - size * 2, words, size, "#3d2c00")
        if trying:
            for sign, key in ((1, "board.if_higher"), (-1, "board.if_lower")):
                x = places[GOAL + max(-GOAL, min(GOAL, board.ball * way + sign * (1 + board.bonus)))]
                canvas.dot(x, middle, coin, SHADE, GOLD)
                canvas.word(x, middle - coin * 0.85, self.t(key), size, GOLD)
        x = places[GOAL + board.ball * way]
        canvas.dot(x + 2, middle + 3, coin, SHADE, CLEAR, "shadow")
        canvas.dot(x, middle, coin, "#f0c04a", "#8a6410", "ball")
        canvas.dot(x, middle, coin * 0.74, "#f9dc85", "#c8982a", "rim")
        canvas.word(x, middle, "★", coin * 0.45, "#a97b14", "star")
        return canvas

    def describe(self, board: Pitch) -> str:
        defender = int(board.ball > 0)
        where = self.t(self.viewpoint.cast.about(defender, f"board.ball.{PLACES[abs(board.ball)]}"))
        return f"{where} {self.t('board.bonus', n=board.bonus)}." if board.bonus else where

    def status(self, board: Pitch) -> list[str]:
        return [self.t("board.half", half=board.half), self.t("board.cards_left", n=len(board.hands[0]))]

    def scores(self, board: Pitch) -> tuple[float, ...]:
        return board.goals

    def preview(self, view: View[Pitch], card: int) -> Preview:
        theirs = view.board.hands[1 - view.seat]
        beaten = sum(card > other for other in theirs)
        return Preview(f"{beaten}/{len(theirs)}", self.t("board.beats", beaten=beaten, cards=len(theirs)))

    def breakdown(self, board: Pitch) -> Sheet:
        match = Match.begin(self.game)
        for clash in board.clashes[: len(self.game.deck.cards)]:
            match = match.play(clash)
        first = match.state.goals
        heads = (*(self.t("board.half", half=half + 1) for half in range(HALVES)), self.t("board.goals"))
        return Sheet(
            heads, tuple((str(a), str(total - a), str(total)) for a, total in zip(first, board.goals, strict=True))
        )
