"""Pictures of the small things on a board."""

from functools import cache

from .drawing import GOLD, INK, PAPER, SHADE, Drawing, Picture

WOOD, SULPHUR = "#f3cd85", "#e5392f"


@cache
def glow(w: float, h: float) -> Picture:
    drawing = Drawing(w, h)
    drawing.box(w / 2, h / 2, w - 3, h - 3, "rgba(255,211,92,0.08)", GOLD, 3)
    return drawing.picture()


@cache
def ring() -> Picture:
    drawing = Drawing(50, 50)
    drawing.dot(25, 25, 46, SHADE, GOLD, 3)
    return drawing.picture()


@cache
def disc() -> Picture:
    """A ground for a number."""
    drawing = Drawing(50, 50)
    drawing.dot(25, 25, 47, INK, PAPER)
    return drawing.picture()


@cache
def tag(sign: str, fill: str) -> Picture:
    """A sign to pin to a card or a row."""
    drawing = Drawing(50, 50)
    drawing.dot(25, 25, 45, fill, PAPER, 4)
    drawing.word(25, 25, sign, 36, PAPER)
    return drawing.picture()


@cache
def banner(w: float, h: float) -> Picture:
    drawing = Drawing(w, h)
    drawing.box(w / 2, h / 2, w, h, GOLD)
    return drawing.picture()


@cache
def ball() -> Picture:
    drawing = Drawing(56, 56)
    drawing.dot(30, 31, 50, SHADE)
    drawing.dot(28, 28, 49, "#f0c04a", "#8a6410")
    drawing.dot(28, 28, 37, "#f9dc85", "#c8982a")
    drawing.word(28, 28, "★", 26, "#a97b14")
    return drawing.picture()


@cache
def pawn(face: str, colour: str) -> Picture:
    drawing = Drawing(40, 40)
    drawing.dot(20, 20, 37, colour, INK)
    drawing.word(20, 20, face, 27)
    return drawing.picture()


@cache
def half_match(head: bool) -> Picture:
    drawing = Drawing(14, 44)
    drawing.path("M7 40V7", line=INK, weight=7)
    drawing.path("M7 40V7", line=WOOD, weight=5)
    if head:
        drawing.dot(7, 7, 12, SULPHUR, PAPER, 1.5)
    return drawing.picture()


@cache
def row_end(w: float, h: float, tip: float, way: int) -> Picture:
    """A tab under a row's last card, pointing to where the next one goes."""
    drawing, back, front = Drawing(w, h), w / 2 - way * (w / 2 - 2), w / 2 + way * (w / 2 - 2)
    outline = (
        f"M{back},2H{front - way * tip}V{h / 2 - tip}L{front},{h / 2}L{front - way * tip},{h / 2 + tip}V{h - 2}H{back}Z"
    )
    drawing.path(outline, "#8fd3ff", "#8fd3ff", 3)
    return drawing.picture()


@cache
def stake(w: float, h: float, fill: str, line: str, label: str, sign: str) -> Picture:
    """The sixth place of a full row."""
    drawing = Drawing(w, h)
    drawing.box(w / 2, h / 2, w - 2, h - 2, fill, line, 2)
    drawing.word(w / 2, h / 2 - 9, label, 15, PAPER)
    drawing.word(w / 2, h / 2 + 9, sign, 19, PAPER)
    return drawing.picture()
