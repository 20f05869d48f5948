"""The race coach. Its figures are exact where the search proved them, and estimated elsewhere."""

from ..cards import ACE, KING
from ..game import View
from ..games.race import Race, Ran, Track
from ..match import MatchStep
from ..solver import race
from ..solver.analysis import Analysis
from ..text.catalogue import Phrase, phrase
from . import clash_words as words
from .clash import ClashCoach, perfect_replies


def _blame(game: Race, view: View[Track], found: Analysis, played: int, best: int) -> Phrase:
    replies = perfect_replies(found)
    if game.ace_beats_king and played == KING and replies.get(ACE):
        key = "king"
    elif game.ace_beats_king and best == ACE and replies.get(KING):
        key = "ace"
    else:
        key = "too_slow" if played < best else "too_soon"
    return words.blame(key, played, best)


def _recount(step: MatchStep, seat: int) -> Phrase:
    first = step.events[0]
    if not isinstance(first, Ran):
        return words.clash("tied", step.moves, seat)
    places = phrase("story.places", n=first.places)
    return words.clash("ran" if first.seat == seat else "outrun", step.moves, seat, places=places)


COACH = ClashCoach(race.analyse, race.value, _blame, _recount)
