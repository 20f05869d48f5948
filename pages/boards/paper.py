"""The pitch and the track for paper: outlines only, at 96 pixels to the inch, with places that hold a coin."""

from engine.games.football import GOAL
from engine.games.race import Race
from engine.text.catalogue import Text
from pages.boards.canvas import CLEAR, INK, Canvas, oval_outline
from pages.boards.pitch import PLACES, mark_out
from pages.boards.track import lay_track

MILLIMETRE = 96 / 25.4
COIN = 28 * MILLIMETRE
WHITE, GREEN, GREY, CREAM = "#ffffff", "#2e8047", "#dddddd", "#fdf3d7"
LONGEST_BONUS = 2 * GOAL - 2  # with that, a kick scores from anywhere


def pitch(t: Text) -> Canvas:
    canvas = Canvas(1036, 630)
    middle, below = 245, 570
    for place, x in enumerate(mark_out(canvas, (0, 0, canvas.width, 2 * middle), CLEAR, CLEAR, GREEN)):
        canvas.dot(x, middle, COIN, WHITE, INK)
        canvas.word(x, middle, t(f"board.place.{PLACES[abs(place - GOAL)]}"), 16, INK)
    canvas.word(250, below, t("kit.bonus"), 19, INK)
    for bonus in range(1, LONGEST_BONUS + 1):
        x = 380 + 118 * bonus
        canvas.path(oval_outline(x, below, COIN / 2, COIN / 2), line=GREEN, weight=1.5)
        canvas.word(x, below, t("kit.or_more", n=bonus) if bonus == LONGEST_BONUS else f"+{bonus}", 26, INK)
    return canvas


def track(t: Text) -> Canvas:
    canvas = Canvas(1036, 684)
    field = (0, -18, canvas.width, canvas.height + 18)  # the gaps outside the first and last lines need no paper
    lay_track(canvas, field, Race().track, t("board.start"), (GREY, WHITE, CREAM, INK))
    return canvas
