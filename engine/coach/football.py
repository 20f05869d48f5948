"""The football coach. Every figure is exact."""

from ..game import View
from ..games.football import GOAL, Football, Kicked, Pitch, Scored
from ..match import MatchStep
from ..solver import football
from ..solver.analysis import Analysis
from ..text.catalogue import Phrase
from . import clash_words as words
from .clash import ClashCoach, perfect_replies

TELLING = 0.15  # a difference in how often two cards do better in the clash


def _blame(game: Football, view: View[Pitch], found: Analysis, played: int, best: int) -> Phrase:
    pitch, replies = view.board, perfect_replies(found)
    between = sum(share for reply, share in replies.items() if min(played, best) <= reply <= max(played, best))
    ahead = -pitch.ball if view.seat else pitch.ball
    if played > best:
        key = "not_worth" if between > TELLING else "overpaid"
    elif between <= TELLING:
        key = "order"
    elif 1 + pitch.bonus - ahead >= GOAL:
        key = "defend"
    else:
        key = "shoot" if 1 + pitch.bonus + ahead >= GOAL else "fight"
    return words.blame(key, played, best)


def _recount(step: MatchStep, seat: int) -> Phrase:
    first = step.events[0]
    if not isinstance(first, Kicked):
        return words.clash("tied", step.moves, seat)
    if any(isinstance(event, Scored) for event in step.events):
        return words.clash("scored" if first.seat == seat else "conceded", step.moves, seat)
    return words.clash("won" if first.seat == seat else "lost", step.moves, seat)


COACH = ClashCoach(
    lambda game, pitch, seat: football.analyse(pitch, seat),
    lambda game, pitch, seat: football.value(pitch, seat),
    _blame,
    _recount,
)
