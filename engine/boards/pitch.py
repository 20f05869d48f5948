"""The football pitch. The viewer always attacks to the right."""

from functools import cache, partial
from typing import Any

from ..game import Event, Move, View
from ..games.football import GOAL, HALVES, Football, Kicked, Pitch
from ..match import Match
from ..text.catalogue import Text
from . import tokens
from .canvas import OVER, Canvas
from .drawing import CHALK, GOLD, INK, SEAT_COLOURS, Drawing, Picture, box_outline, oval_outline
from .duel import DuelPainter, Field
from .painter import NARROW, Preview, Sheet

GRASS, STRIPE = "#2a7842", "#2f8249"
PLACES = ("centre", "half", "area", "goal")  # by distance from the centre


def places_on(field: Field) -> list[float]:
    """The x of the pitch's seven places."""
    left, _, right, _ = field
    return [left + (place + 0.5) * (right - left) / 7 for place in range(7)]


def mark_out(drawing: Drawing, field: Field, grass: str = GRASS, stripe: str = STRIPE, chalk: str = CHALK) -> None:
    left, top, right, bottom = field
    middle, centre, depth = (top + bottom) / 2, (left + right) / 2, bottom - top
    step = (right - left) / 7
    drawing.box(centre, middle, right - left, depth, grass)
    stripes = (box_outline(left + place * step, top, left + (place + 1) * step, bottom) for place in (1, 3, 5))
    drawing.path("".join(stripes), stripe)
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
    drawing.path("".join(nets), line=chalk, weight=0.5)
    drawing.path("".join(lines), line=chalk, weight=2)


@cache
def _scenery(t: Text, sides: tuple[int, int], width: float, height: float, field: Field) -> Picture:
    drawing, (_, top, _, bottom), places = Drawing(width, height), field, places_on(field)
    middle, small = (top + bottom) / 2, width == NARROW
    mark_out(drawing, field)
    for place, x in enumerate(places):
        drawing.dot(x, middle, 10 if small else 15, CHALK)
        words = t(f"board.place.{PLACES[abs(place - GOAL)]}").split() if place != GOAL else ()
        for line, word in enumerate(words):
            drawing.word(x, middle + (48 + 10 * line if small else 86 + 14 * line), word, 9 if small else 14)
    for seat, x, arrows in zip(sides, (places[2], places[4]), ("▶▶▶", "◀◀◀"), strict=True):
        drawing.word(x, top + (22 if small else 30), arrows, 15 if small else 22, SEAT_COLOURS[seat])
    return drawing.picture()


def _is_goal(event: Event[Any]) -> bool:
    return isinstance(event, Kicked) and abs(event.board.ball) == GOAL


class PitchPainter(DuelPainter[Football, Pitch]):
    def draw(self, board: Pitch, event: Event[Any] | None = None, trying: Move | None = None) -> Canvas:
        canvas, field = self.table(board, event or trying, 216, partial(_scenery, self.t, self.sides))
        places, (_, top, _, bottom) = places_on(field), field
        middle = (top + bottom) / 2
        size, coin = (13, 40) if self.viewpoint.upright else (17, 60)
        way = 1 if self.viewpoint.seat == 0 else -1
        if board.bonus:
            words = self.t("board.bonus", n=board.bonus)
            w, h = round(len(words) * size * 0.52 + 24), size + 12
            canvas.piece("bonus", places[GOAL], bottom - size * 2, w, h, tokens.banner(w, h))
            canvas.word(places[GOAL], bottom - size * 2, words, size, INK)
        if trying:
            for sign, key in ((1, "board.if_higher"), (-1, "board.if_lower")):
                x = places[GOAL + max(-GOAL, min(GOAL, board.ball * way + sign * (1 + board.bonus)))]
                canvas.piece(f"aim{sign}", x, middle, coin * 0.9, coin * 0.9, tokens.ring())
                canvas.word(x, middle - coin * 0.75, self.t(key), size, GOLD)
        canvas.piece("ball", places[GOAL + board.ball * way], middle, coin, coin, tokens.ball(), OVER)
        return canvas

    def supplies(self) -> list[Picture]:
        return [tokens.ring(), *super().supplies()]

    def cue(self, event: Event[Any]) -> str:
        return "goal" if _is_goal(event) else "card"

    def cheer(self, event: Event[Any]) -> str:
        return self.t("board.goal") if _is_goal(event) else ""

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
