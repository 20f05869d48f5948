"""The main grade in the clash games: how much a reader of a player's habits would win from them."""

from ..bots import reader
from ..bots.bot import Memory
from ..game import AnyGame
from ..games.clash import ClashGame
from .advice import Grade, Level
from .clash_claims import say

ENOUGH = 5  # matches; with fewer, even the error of the estimate is a guess
SMALL_EDGE = 0.2  # the reader's chance to win minus its chance to lose


def _level(found: reader.Evidence) -> Level | None:
    """A level is given only when the whole range of the estimate lies on one side of SMALL_EDGE."""
    if found.matches < ENOUGH:
        return None
    if found.low > SMALL_EDGE:
        return "open_book" if found.habit else "wasteful"
    if found.high < SMALL_EDGE:
        return "safe_habit" if found.habit else "poker_face"
    return None


def grade(game: AnyGame, memory: Memory) -> Grade | None:
    """From the reader's memory of the player's matches; None while they are too few to tell."""
    assert isinstance(game, ClashGame)
    found = reader.evidence(game, memory)
    level = _level(found)
    if level is None:
        return None
    words = [say(f"grade.{level}.words")]
    if found.habit:
        words.append(say("grade.habit", habit=found.habit))
    edge, low, high = (round(100 * share) for share in (found.edge, found.low, found.high))
    figures = (
        say("grade.matches", n=found.matches),
        say("grade.edge", edge=edge, low=low, high=high),
        say("grade.hits", hits=round(100 * found.hit_rate), chance=round(100 * found.chance)),
    )
    return Grade(level, say(f"grade.{level}.title"), tuple(words), figures, max(found.edge, 0))
