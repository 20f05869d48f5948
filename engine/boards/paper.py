"""The pitch and the track for paper: outlines only, at 96 pixels to the inch, with places that hold a coin."""

from ..games.football import GOAL
from ..games.race import Race
from ..text.catalogue import Text
from .drawing import CLEAR, INK, Drawing
from .pitch import PLACES, mark_out, places_on
from .track import chequer, wind

MILLIMETRE = 96 / 25.4
COIN = 28 * MILLIMETRE
WHITE, GREEN, GREY, CREAM = "#ffffff", "#2e8047", "#dddddd", "#fdf3d7"
LONGEST_BONUS = 2 * GOAL - 2  # with that, a kick scores from anywhere


def pitch(t: Text) -> Drawing:
    drawing = Drawing(1036, 630)
    middle, below = 245, 570
    field = (0, 0, drawing.width, 2 * middle)
    mark_out(drawing, field, CLEAR, CLEAR, GREEN)
    for place, x in enumerate(places_on(field)):
        drawing.dot(x, middle, COIN, WHITE, INK)
        drawing.word(x, middle, t(f"board.place.{PLACES[abs(place - GOAL)]}"), 16, INK)
    drawing.word(250, below, t("kit.bonus"), 19, INK)
    for bonus in range(1, LONGEST_BONUS + 1):
        x = 380 + 118 * bonus
        drawing.dot(x, below, COIN, CLEAR, GREEN, 1.5)
        drawing.word(x, below, t("kit.or_more", n=bonus) if bonus == LONGEST_BONUS else f"+{bonus}", 26, INK)
    return drawing


def track(t: Text) -> Drawing:
    drawing, length = Drawing(1036, 684), Race().track
    field = (0, -18, drawing.width, drawing.height + 18)  # the gaps outside the first and last lines need no paper
    winding = wind(field, length, stretch=1.35)
    w = winding.across - 4
    h = min(winding.down * 0.7, w)
    drawing.path(winding.outline, line=GREY, weight=h + 8)
    for place, (x, y) in enumerate(winding.places):
        if place == length:
            chequer(drawing, x, y, w, h)
            drawing.dot(x, y, h * 0.66, WHITE)
        else:
            drawing.box(x, y, w, h, WHITE if place % 10 else CREAM, INK)
        drawing.word(x, y, str(place) if place else t("board.start"), 17 if place else 26, INK)
    return drawing
