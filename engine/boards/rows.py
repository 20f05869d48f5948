"""The table of a row game: the seats with their shown cards, and the rows."""

from collections.abc import Sequence
from functools import cache
from typing import Any

from ..coach.advice import Highlight
from ..game import Event, Hand, Lay, Move, Take, View
from ..games.rows import FULL, LIMIT, TOO_LOW, RowGame, row_for
from ..games.table import HEAD, Collected, Joined, Pile, Row, Table
from ..text.catalogue import Text
from ..text.narration import points, working
from . import faces, layouts, tokens
from .canvas import OVER, SCENERY, UNDER, Area, Canvas
from .drawing import CHALK, FAINT, GAIN, INK, LOSS, RED, Picture
from .layouts import RowsLayout, RowStrip, SeatCell
from .painter import Painter, Preview, Sheet

SMALL = 0.66  # of a card's size
RIM = 9  # by which a glow is larger than its card
# The sixth place of a full row, by the sign of its worth.
STAKES = {-1: ("#8c2f22", LOSS, "!"), 0: ("#33544a", FAINT, ""), 1: ("#1f8a45", GAIN, "★")}


@cache
def _in_points(t: Text, total: float, signed: bool) -> str:
    return t(points(total, signed=signed))


def _sign(points: int) -> int:
    return (points > 0) - (points < 0)


def _glow(canvas: Canvas, name: str, area: Area) -> None:
    w, h = round(area.w), round(area.h)
    canvas.piece(name, area.x, area.y, w, h, tokens.glow(w, h), UNDER)


class RowsPainter(Painter[RowGame, Table]):
    def layout(self) -> RowsLayout:
        lay_out = layouts.upright if self.viewpoint.upright else layouts.side_by_side
        return lay_out(self.game.seats, self.game.row_count)

    def row_face(self, card: int) -> Picture:
        """The card as it lies in a row."""
        return self.face(card, 0)

    def draw(self, board: Table, event: Event[Any] | None = None, trying: Move | None = None) -> Canvas:
        layout = self.layout()
        canvas = Canvas(layout.width, layout.height, layouts.scenery(layout, self.t("board.sixth")))
        lay = trying if isinstance(trying, Lay) else Lay()
        for index, (row, strip) in enumerate(zip(board.rows, layout.strips, strict=False)):
            self._row(
                canvas,
                layout,
                index,
                Row(row.cards, row.heads + (lay.head == index), row.sticks + (lay.stick == index)),
            )
            canvas.rows.append(strip.area)
        if isinstance(event, Joined | Collected):
            _glow(canvas, "row", layout.strips[event.row].area)
        if isinstance(trying, int):
            self._aim(canvas, layout, board, trying)
        for seat, cell in enumerate(layout.seats):
            self._seat(canvas, cell, board, event, seat)
        return canvas

    def _row(self, canvas: Canvas, layout: RowsLayout, index: int, row: Row) -> None:
        strip, w, h = layout.strips[index], layout.w, layout.h
        for card, place in zip(row.cards, strip.places, strict=False):
            canvas.piece(f"card{card}", *place, w, h, self.row_face(card))
        (x, y), tip = strip.places[len(row.cards) - 1], 8
        end = tokens.row_end(w + 6 + tip, h + 6, tip, strip.way)
        canvas.piece(f"end{index}", x + strip.way * tip / 2, y, w + 6 + tip, h + 6, end, UNDER)
        total = self.game.total(row.cards)
        if len(row.cards) == FULL:
            fill, line, sign = STAKES[_sign(total + HEAD * row.heads) if self.game.high_wins else -1]
            stake = tokens.stake(w, h, fill, line, self.t("board.sixth"), sign)
            canvas.piece(f"full{index}", *strip.places[FULL], w, h, stake, SCENERY)
        self._matches(canvas, strip, index, row, w, h)
        short = self.t.number(total, signed=True) if self.game.high_wins else f"{total}▲"
        colour = {-1: LOSS, 0: CHALK, 1: GAIN}[_sign(total)] if self.game.high_wins else CHALK
        canvas.word(*strip.total, short if self.viewpoint.upright else self.worth(total), 17, colour)

    def _matches(self, canvas: Canvas, strip: RowStrip, index: int, row: Row, w: float, h: float) -> None:
        x, y = strip.places[FULL]
        for count, side in ((row.heads, -1), (row.sticks, 1)):
            if count:
                foot = x + side * (w / 2 - 3), y + h / 2 - 7
                canvas.piece(f"match{index}{side:+}", foot[0], y, 13, 41, tokens.half_match(side < 0), OVER)
                if count > 1:
                    canvas.piece(f"count{index}{side:+}", *foot, 17, 17, tokens.disc(), OVER)
                    canvas.word(*foot, str(count), 12)

    def _aim(self, canvas: Canvas, layout: RowsLayout, board: Table, card: int) -> None:
        """Where the card would go; for one that is too low, every row that it might take."""
        index = row_for(card, board.ends, self.game.wrap)
        for row in range(len(board.rows)) if index == TOO_LOW else (index,):
            _glow(canvas, f"aim{row}", layout.strips[row].area)
        if index != TOO_LOW:
            x, y = layout.strips[index].places[len(board.rows[index].cards)]
            _glow(canvas, "landing", Area(x, y - 2, layout.w + RIM, layout.h + RIM))
            canvas.piece("trying", x, y - 2, layout.w, layout.h, self.row_face(card), OVER)

    def _marked_rows(self, board: Table, mark: Highlight) -> set[int]:
        """The mark's own row, or else those that its move goes to."""
        match mark.row, mark.move:
            case (int(row), _) | (_, Take(row)):
                return {row}
            case _, Lay(head, stick):
                return {row for row in (head, stick) if row is not None}
            case _, int(card):
                return {row_for(card, board.ends, self.game.wrap)} - {TOO_LOW}
        return set()

    def point_out(self, canvas: Canvas, board: Table, marks: Sequence[Highlight], best: Move | None) -> None:
        by_row: dict[int, dict[Move | None, Highlight]] = {}
        for mark in marks:
            for row in self._marked_rows(board, mark):
                by_row.setdefault(row, {}).setdefault(mark.move, mark)
        layout = self.layout()
        for row, on_row in by_row.items():
            strip, moves = layout.strips[row], [mark for move, mark in on_row.items() if move is not None]
            _glow(canvas, f"aim{row}", strip.area)
            for nth, mark in enumerate(moves):
                x, y = strip.places[0 if mark.takes else len(board.rows[row].cards)]
                area = Area(x, y, layout.w - 2, layout.h - 2)
                if mark.takes or moves[1:]:  # two moves share the one place that either would take
                    shift = 2 * nth - 1
                    area = Area(x + shift * area.w * 0.24, y + shift * area.h * 0.2, area.w * SMALL, area.h * SMALL)
                self._ghost(canvas, f"{row}-{nth}", area, mark, row, mark.move == best)

    def _ghost(self, canvas: Canvas, name: str, area: Area, mark: Highlight, row: int, good: bool) -> None:
        """A move that has not been made, with the coach's sign and the size of the gap before it."""
        (x, y, w, h), size, move = area, max(17, area.w * 0.45), mark.move
        tag = tokens.tag("✓", STAKES[1][0]) if good else tokens.tag("✗", RED)
        if isinstance(move, int):
            canvas.piece(f"frame{name}", x, y, w + 6, h + 6, tokens.banner(46, 62), OVER)
            canvas.piece(f"ghost{name}", x, y, w, h, self.row_face(move), OVER)
        elif isinstance(move, Lay):
            for side, place in ((-1, move.head), (1, move.stick)):
                if place == row:
                    canvas.piece(f"ghost{name}{side:+}", x + side * 6, y, h * 0.3, h, tokens.half_match(side < 0), OVER)
        else:
            canvas.piece(f"tag{name}", x, y, size * 1.4, size * 1.4, tag, OVER)
            return
        canvas.piece(f"tag{name}", x + w * 0.45, y - h * 0.38, size, size, tag, OVER)
        if mark.gap is not None and not self.game.in_turn:
            foot = x - w * 0.5, y + h * 0.36
            canvas.piece(f"unseen{name}", *foot, size * 1.3, size * 0.9, tokens.banner(26, 18), OVER)
            canvas.word(*foot, f"{mark.gap}?", round(size * 0.62), INK)

    def _seat(self, canvas: Canvas, cell: SeatCell, board: Table, event: Event[Any] | None, seat: int) -> None:
        canvas.plates[seat] = cell.plate
        x, y, w, h = cell.card
        if seat == getattr(event, "seat", board.turn):
            _glow(canvas, "seat", cell.area)
        if shown := next((play.card for play in board.waiting if play.seat == seat), None):
            canvas.piece(f"card{shown}", x, y, w, h, self.face(shown, seat))
        elif isinstance(event, Collected) and seat == event.seat:
            for depth, card in enumerate(event.taken.cards):
                canvas.piece(f"card{card}", x - depth, y, w, h, self.face(card, seat))
            canvas.piece("haul", x - 2, y, w * 0.9, w * 0.9, tokens.disc(), OVER)
            canvas.word(x - 2, y, self.t.number(event.points, signed=True), round(w * 0.42))
        elif event is None and board.phase == "card":
            canvas.piece(f"back{seat}", x, y, w, h, faces.back())
        if self.game.matchsticks:  # one's own match stands between the plate and the card
            area, pile = cell.plate.area, board.piles[seat]
            canvas.plates[seat] = cell.plate._replace(area=area._replace(x=area.x - 4, w=area.w - 8))
            for half, held, side in (("head", pile.own_head, -1), ("stick", pile.own_stick, 1)):
                if held and board.playing:
                    place = x - w / 2 - 5, y + side * h / 4
                    canvas.piece(f"{half}{seat}", *place, h / 2 * 14 / 44, h / 2, tokens.half_match(side < 0), OVER)

    def supplies(self) -> list[Picture]:
        layout, cards = self.layout(), self.game.deck.cards
        lit = (layout.strips[0].area, layout.seats[0].area, Area(0, 0, layout.w + RIM, layout.h + RIM))
        marks = [tokens.disc(), *(tokens.glow(round(area.w), round(area.h)) for area in lit)]
        return list(dict.fromkeys([*marks, *(self.face(card, 0) for card in cards), *map(self.row_face, cards)]))

    def cue(self, event: Event[Any]) -> str:
        return "collect" if isinstance(event, Collected) else "card"

    def worth(self, total: float) -> str:
        return _in_points(self.t, total, self.game.high_wins)

    def contents(self, row: Row) -> str:
        halves = (("story.heads", row.heads), ("story.sticks", row.sticks))
        return ", ".join([self.worth(self.game.total(row.cards)), *(self.t(key, n=n) for key, n in halves if n)])

    def labels(self, cards: Hand) -> str:
        return ", ".join(map(self.label, cards))

    def describe(self, board: Table) -> str:
        parts = [self.row_label(board, row) + "." for row in range(len(board.rows))]
        if board.waiting:
            waiting = (f"{self.viewpoint.name(play.seat)}: {self.labels((play.card,))}" for play in board.waiting)
            parts.append(self.t("board.waiting", cards=", ".join(waiting)))
        return " ".join(parts)

    def status(self, board: Table) -> list[str]:
        if self.game.deals == 1:
            return []
        if self.game.deals:
            return [self.t("board.deal_of", deal=board.deal_number, deals=self.game.deals)]
        return [self.t("board.deal_to", deal=board.deal_number, limit=LIMIT)]

    def scores(self, board: Table) -> tuple[float, ...]:
        return board.scores

    def seat_note(self, board: Table, seat: int) -> str:
        if not (self.game.matchsticks and board.playing):
            return ""
        pile = board.piles[seat]
        halves = [half for half, held in (("head", pile.own_head), ("stick", pile.own_stick)) if held]
        return self.t("board.holds." + ("_".join(halves) or "none"))

    def face(self, card: int, seat: int) -> Picture:
        return faces.numbered(card, self.game.points(card))

    def slots(self, view: View[Table]) -> Hand:
        return tuple(sorted((*view.hand, *(play.card for play in view.board.plays if play.seat == view.seat))))

    def spent(self, board: Table) -> list[tuple[str, int, Hand]]:
        return [(self.viewpoint.name(seat), seat, tuple(sorted(pile.cards))) for seat, pile in enumerate(board.piles)]

    def preview(self, view: View[Table], card: int) -> Preview:
        index = row_for(card, view.board.ends, self.game.wrap)
        if index == TOO_LOW:
            return Preview("↓ !", self.t("board.would_be_low"))
        row = view.board.rows[index]
        if len(row.cards) == FULL:
            return Preview(f"→ {index + 1} !", self.t("board.would_collect", row=index + 1, haul=self.contents(row)))
        return Preview(f"→ {index + 1}", self.t("board.would_join", row=index + 1, place=len(row.cards) + 1))

    def card_sums(self, pile: Pile) -> dict[str, str]:
        """A pile's cards in a few groups, by heading."""
        white = sum(self.game.points(card) == 1 for card in pile.cards)
        return {self.t("board.white"): f"{white}▲", self.t("board.coloured"): f"{pile.points - white}▲"}

    def breakdown(self, board: Table) -> Sheet:
        """The latest deal, then what came before it."""
        t, deals, lines = self.t, len(board.past), []
        for pile, total in zip(board.past[-1].piles, board.banked, strict=True):
            line = self.card_sums(pile)
            if self.game.matchsticks:
                line[t("board.with_matches")] = working(pile)
            if deals > 1:
                line[t("board.deal", deal=deals)] = t.number(pile.score)
                line[t("board.earlier")] = t.number(total - pile.score)
            lines.append(line | {t("board.total"): t.number(total)})
        return Sheet(tuple(lines[0]), tuple(tuple(line.values()) for line in lines))

    def row_label(self, board: Table, row: int) -> str:
        cards = board.rows[row]
        return f"{super().row_label(board, row)}: {self.labels(cards.cards)} ({self.contents(cards)})"
