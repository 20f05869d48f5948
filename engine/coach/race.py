"""The race coach. Its figures are exact where the search proved them, and estimated elsewhere."""

from engine.cards import ACE, KING
from engine.coach import clash_words as words
from engine.coach.clash import ClashCoach, perfect_replies
from engine.game import View
from engine.games.race import Race, Ran, Track
from engine.match import MatchStep
from engine.solver import race
from engine.solver.analysis import Analysis
from engine.text.catalogue import Phrase, phrase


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


_COACH = ClashCoach(race.analyse, race.value, _blame, _recount)
hint, judge, review = _COACH.hint, _COACH.judge, _COACH.review
