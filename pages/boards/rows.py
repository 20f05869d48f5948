"""The table of a row game: the seats with their shown cards, and the rows."""

from typing import Any

from msgspec import Struct

from engine.game import Event, Hand, Move, Take, View
from engine.games.rows import FULL, LIMIT, TOO_LOW, RowGame, row_for
from engine.games.table import Collected, Joined, Row, Table
from engine.text.narration import points, working
from pages.boards import faces
from pages.boards.canvas import CHALK, CLEAR, FAINT, GOLD, INK, PAPER, SHADE, Canvas, Point
from pages.boards.painter import NARROW, WIDE, Painter, Preview, Sheet

WOOD, SULPHUR, WARNING = "#f3cd85", "#e5392f", "#ffb3a1"


class RowStrip(Struct):
    """Where a row lies."""

    badge: Point
    places: list[Point]  # six of them
    total: Point


class RowsLayout(Struct):
    """Where everything lies, and the size of a card."""

    canvas: Canvas
    seats: list[Point]
    lanes: list[RowStrip]
    w: float
    h: float


def grid(count: int, columns: int, centre: Point, across: float, down: float) -> list[Point]:
    """Places in centred lines."""
    lines = [range(first, min(count, first + columns)) for first in range(0, count, columns)]
    return [
        (centre[0] + (index - (len(line) - 1) / 2) * across, centre[1] + (level - (len(lines) - 1) / 2) * down)
        for level, line in enumerate(lines)
        for index in range(len(line))
    ]


def straight_lane(left: float, y: float, across: float, room: float) -> RowStrip:
    places = [(left + 17 + across * (place + 0.5), y) for place in range(FULL + 1)]
    return RowStrip((left, y), places, (places[-1][0] + across / 2 + room / 2, y))


class RowsPainter(Painter[RowGame, Table]):
    def plan(self) -> RowsLayout:
        seats, rows = self.game.seats, self.game.row_count
        if not self.viewpoint.narrow:
            columns = 2 if seats <= 4 else 3 if seats <= 9 else 4
            lanes = [straight_lane(330, 44 + 84 * row, 66, 110) for row in range(rows)]
            return RowsLayout(
                Canvas(WIDE, 340), grid(seats, columns, (150, 162), 290 / max(3, columns), 108), lanes, 58, 76
            )
        h, lines = 56 if rows <= 4 else 42, 1 if seats <= 6 else 2
        top = lines * (h + 24) + 4
        places = grid(
            seats, -(-seats // lines), (NARROW / 2, top / 2 - 9), min(84, NARROW / -(-seats // lines)), h + 24
        )
        lanes = [straight_lane(14, top + (h + 5) * (row + 0.5), 47, 46) for row in range(rows)]
        return RowsLayout(Canvas(NARROW, top + (h + 5) * rows + 2), places, lanes, 43, h)

    def paint(self, card: int) -> tuple[str, str, str]:
        """A card's paper, its ink, and its points as printed."""
        penalty = self.game.points(card)
        return *faces.TINTS[penalty], "▲" * penalty if penalty < 4 else f"{penalty}▲"

    def card(self, plan: RowsLayout, place: Point, card: int, *, lit: bool = False, bare: bool = False) -> None:
        (x, y), (paper, ink, worth) = place, self.paint(card)
        plan.canvas.box(x, y, plan.w, plan.h, paper, GOLD if lit else "#8d8672", 4 if lit else 1, f"card{card}")
        if not bare:
            label = self.t(self.game.deck.label(card))
            plan.canvas.word(
                x, y - plan.h * 0.15, label, plan.w * (0.5 if len(label) < 3 else 0.43), ink, f"label{card}"
            )
            plan.canvas.word(x, y + plan.h * 0.28, worth, max(13, plan.w * 0.25), ink, f"worth{card}")

    def draw(self, board: Table, event: Event[Any] | None = None, trying: int | None = None) -> Canvas:
        plan = self.plan()
        canvas = plan.canvas
        placed = event if isinstance(event, Joined | Collected) else None
        aim = row_for(trying, board.ends, self.game.wrap) if trying else None
        for index, (row, lane) in enumerate(zip(board.rows, plan.lanes, strict=False)):
            lit = index == aim or aim == TOO_LOW or (placed is not None and index == placed.row)
            self.lane(plan, lane, index, row, lit=lit)
            for card, place in zip(row.cards, lane.places, strict=False):
                self.card(plan, place, card, lit=placed is not None and card == placed.card)
            if trying and index == aim:
                self.card(plan, lane.places[len(row.cards)], trying, lit=True)
        shown = {play.seat: play.card for play in board.waiting}
        for seat, (x, y) in enumerate(plan.seats):
            acting = seat == getattr(event, "seat", board.turn)
            name = self.viewpoint.name(seat, 8)
            canvas.word(x, y + plan.h / 2 + 11, f"▸ {name}" if acting else name, 13, GOLD if acting else CHALK)
            if seat in shown:
                self.card(plan, (x, y), shown[seat], lit=acting)
            elif isinstance(placed, Collected) and seat == placed.seat:
                for depth, card in enumerate(reversed(placed.taken.cards)):
                    self.card(plan, (x - 4 + 2 * depth, y - depth), card, bare=True)
                canvas.word(x + 2, y - 2, self.t.number(placed.points, signed=True), plan.w * 0.45, INK)
            elif event is None and board.phase == "card":
                canvas.box(x, y, plan.w - 2, plan.h - 2, faces.BACK, PAPER, 3)
                canvas.word(x, y, self.viewpoint.faces[seat], plan.w * 0.45)
            else:
                canvas.box(x, y, plan.w, plan.h, SHADE)
                canvas.word(x, y, self.viewpoint.faces[seat], plan.w * 0.45)
        return canvas

    def lane(self, plan: RowsLayout, lane: RowStrip, index: int, row: Row, *, lit: bool) -> None:
        canvas = plan.canvas
        canvas.dot(*lane.badge, 25, GOLD if lit else "#0d3524", GOLD if lit else FAINT)
        canvas.word(*lane.badge, str(index + 1), 15, INK if lit else CHALK)
        for place in lane.places[len(row.cards) : FULL]:
            canvas.box(*place, plan.w, plan.h, SHADE)
        (x, y), full = lane.places[FULL], len(row.cards) == FULL
        canvas.box(x, y, plan.w - 2, plan.h - 2, "#8c2f22" if full else CLEAR, WARNING if full else FAINT, 2)
        canvas.word(x, y - 8 * full, self.t("board.sixth"), plan.w * 0.32, PAPER if full else "#9cc2ae")
        if full:
            canvas.word(x, y + 9, "!", plan.w * 0.36, PAPER)
        for count, side, tip in ((row.heads, -1, SULPHUR), (row.sticks, 1, None)):
            if count:
                foot, end = (x + side * plan.w * 0.42, y + plan.h * 0.42), (x + side * plan.w * 0.28, y - plan.h * 0.34)
                canvas.stroke([foot, end], WOOD, 5)
                if tip:
                    canvas.dot(*end, 12, tip, PAPER)
                if count > 1:
                    canvas.dot(*foot, 16, INK)
                    canvas.word(*foot, str(count), 12)
        total = self.game.total(row.cards)
        short = self.t.number(total, signed=True) if self.game.high_wins else f"{total}▲"
        canvas.word(*lane.total, short if self.viewpoint.narrow else self.worth(total), 16)

    def worth(self, total: float) -> str:
        return self.t(points(total, signed=self.game.high_wins))

    def contents(self, row: Row) -> str:
        halves = (("story.heads", row.heads), ("story.sticks", row.sticks))
        return ", ".join([self.worth(self.game.total(row.cards)), *(self.t(key, n=n) for key, n in halves if n)])

    def labels(self, cards: Hand) -> str:
        return ", ".join(self.t(self.game.deck.label(card)) for card in cards)

    def describe(self, board: Table) -> str:
        parts = [
            f"{self.t('story.row', row=index + 1)}: {self.labels(row.cards)} ({self.contents(row)})."
            for index, row in enumerate(board.rows)
        ]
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

    def face(self, card: int, seat: int) -> str:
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

    def breakdown(self, board: Table) -> Sheet:
        number = self.t.number

        def line(seat: int) -> tuple[str, ...]:
            piles = [deal.piles[seat] for deal in board.past]
            sums = [(working(pile), number(pile.score)) for pile in piles]
            if len(piles) == 1 and not self.game.matchsticks:
                terms = "".join(f" {'+-'[worth < 0]} {abs(worth)}" for worth in map(self.game.points, piles[0].cards))
                return terms.removeprefix(" + ").strip().replace("-", "−") or "0", number(board.banked[seat])
            return *(score if work == score else f"{work} = {score}" for work, score in sums), number(
                board.banked[seat]
            )

        heads = (*(self.t("board.deal", deal=deal + 1) for deal in range(len(board.past))), self.t("board.total"))
        return Sheet(heads, tuple(map(line, range(self.game.seats))))

    def move_label(self, board: Table, move: Move) -> str:
        label = super().move_label(board, move)
        return f"{label}: {self.contents(board.rows[move.row])}" if isinstance(move, Take) else label
