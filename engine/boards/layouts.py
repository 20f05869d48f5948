"""Where the seats and the rows of a row game lie."""

from functools import cache
from math import sqrt

from msgspec import Struct

from ..games.rows import FULL
from .canvas import Area, Plate
from .drawing import FAINT, SHADE, Drawing, Picture, Point, oval_outline
from .painter import DEEP, NARROW, WIDE

PALE = "#b4d3c2"
RING = (140, 178)  # its half-axes


class RowStrip(Struct, frozen=True):
    """Where a row lies."""

    badge: Point
    places: tuple[Point, ...]  # six of them
    total: Point
    area: Area
    way: int = 1  # -1 if it grows to the left


class SeatCell(Struct, frozen=True):
    area: Area
    card: Area
    plate: Plate


class RowsLayout(Struct, frozen=True, eq=False):
    width: float
    height: float
    seats: tuple[SeatCell, ...]
    strips: tuple[RowStrip, ...]
    w: float  # of a card in a row
    h: float
    ring: str = ""  # its outline
    arrows: tuple[tuple[float, float, str], ...] = ()  # on the ring


def _cells(count: int, columns: int, centre: Point, across: float, down: float, size: float) -> tuple[SeatCell, ...]:
    """Seats in centred lines, each with its plate and then its card."""
    lines = [range(first, min(count, first + columns)) for first in range(0, count, columns)]
    h = down - 8
    w, cells = round(h / 1.4), []
    for level, line in enumerate(lines):
        for index in range(len(line)):
            x, y = centre[0] + (index - (len(line) - 1) / 2) * across, centre[1] + (level - (len(lines) - 1) / 2) * down
            plate = Plate(Area(x - w / 2 - 1, y, across - w - 8, h), size)
            cells.append(SeatCell(Area(x, y, across, down), Area(x + (across - w) / 2 - 3, y, w, h), plate))
    return tuple(cells)


def _straight(left: float, y: float, across: float, down: float, room: float) -> RowStrip:
    places = tuple((left + 17 + across * (place + 0.5), y) for place in range(FULL + 1))
    end = places[-1][0] + across / 2
    return RowStrip(
        (left, y), places, (end + room / 2, y), Area((left - 14 + end + room) / 2, y, end + room - left + 14, down)
    )


@cache
def upright(seats: int, rows: int, looped: bool = False) -> RowsLayout:
    """The seats above, the rows below. Many rows have square cards; `looped` ones grow from a thin ring."""
    lines = -(-seats // 4)
    columns = -(-seats // lines)
    cell, (w, h) = 62 if seats < 4 and rows <= 4 else 52, (42, 59) if rows <= 4 else (40, 40)
    top, down = lines * cell + 6, h + (10 if rows <= 4 else 6)
    cells = _cells(
        seats, columns, (NARROW / 2, top / 2 - 3), min(150, NARROW // columns), cell, 12 if columns == 4 else 14
    )
    left, across = (29, 46) if looped else (14, 48)
    strips = tuple(_straight(left, top + down * (row + 0.5), across, down, 38) for row in range(rows))
    bottom = top + down * rows
    loop = f"M6,{top + 12}a11,11 0 0 1 23,0V{bottom - 14}a11,11 0 0 1 -23,0Z" if looped else ""
    return RowsLayout(NARROW, bottom, cells, strips, w, h, loop, ((6, (top + bottom) / 2, "▲"),) if looped else ())


@cache
def side_by_side(seats: int, rows: int) -> RowsLayout:
    columns = 1 if seats <= 4 else 2
    down = min(DEEP / rows, DEEP / -(-seats // columns))
    cells = _cells(seats, columns, (150, DEEP / 2), 240 if columns == 1 else 150, down, 21 if columns == 1 else 16)
    strips = tuple(_straight(326, DEEP / rows * (row + 0.5), 70, DEEP / rows, 94) for row in range(rows))
    return RowsLayout(WIDE, DEEP, cells, strips, 60, 84)


@cache
def ring(seats: int) -> RowsLayout:
    """Eight rows that grow outwards, clockwise: down the right and up the left. The seats are inside."""
    x, y, strips = WIDE / 2, DEEP / 2 - 4, []
    for side in (1, -1):
        for drop in (-138, -46, 46, 138):
            badge = (x + side * RING[0] * sqrt(1 - (drop / RING[1]) ** 2), y + side * drop)
            places = tuple((badge[0] + side * (39 + 46 * place), badge[1]) for place in range(FULL + 1))
            area = Area(badge[0] + side * 139, badge[1] + 8, 308, 88)
            strips.append(RowStrip(badge, places, (places[1][0], badge[1] + 41), area, side))
    cells = _cells(seats, 1 if seats < 4 else 2, (x, y), 170 if seats < 4 else 116, 68, 17 if seats < 4 else 15)
    arrows = (x, y - RING[1], "▶"), (x, y + RING[1], "◀")
    return RowsLayout(WIDE, DEEP, cells, tuple(strips), 41, 57, oval_outline(x, y, *RING), arrows)


@cache
def scenery(layout: RowsLayout, sixth: str) -> Picture:
    """The empty table."""
    drawing, w, h = Drawing(layout.width, layout.height), layout.w, layout.h
    if layout.ring:
        drawing.path(layout.ring, "rgba(0,0,0,0.14)", FAINT, 3)
    for x, y, arrow in layout.arrows:
        drawing.word(x, y, arrow, 15, PALE)
    for cell in layout.seats:
        drawing.box(*cell.card, SHADE)
    for number, strip in enumerate(layout.strips, 1):
        drawing.dot(*strip.badge, 25, "#0d3524", FAINT)
        drawing.word(*strip.badge, str(number), 16)
        for x, y in strip.places[:FULL]:
            drawing.box(x, y, w, h, SHADE)
            drawing.path(
                f"M{x - 3 * strip.way:.0f},{y - 6:.0f}l{6 * strip.way},6l{-6 * strip.way},6", line=FAINT, weight=2
            )
        drawing.box(*strip.places[FULL], w - 2, h - 2, "none", FAINT, 2)
        drawing.word(*strip.places[FULL], sixth, 16, PALE)
    return drawing.picture()
