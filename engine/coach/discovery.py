"""Noticing that a player has found a game's secret."""

from msgspec.structs import replace

from ..game import AnyGame
from ..games.race import Race
from ..match import Match
from ..text.catalogue import Phrase, phrase

CONVINCING = 5  # clashes


def next_challenge(match: Match, seat: int) -> tuple[Phrase, AnyGame] | None:
    """For someone who ran a plain race with their highest card every time: the race in which that fails."""
    game = match.game
    if not isinstance(game, Race) or game.ace_beats_king or len(match.steps) < CONVINCING:
        return None
    if all(step.moves[seat] == max(step.before.hands[seat]) for step in match.steps):
        return phrase("play.secret_found"), replace(game, ace_beats_king=True)
    return None
