"""Pitch & Rows in Python: the games, a match, the opponents, a series, the coach, and saved games.

The names below are the interface; docs/python.md describes them. The engine knows nothing of the browser.
"""

from .api.coaching import Advice, Debrief, advice, habit, review
from .api.files import load, save
from .api.own_bots import BotFault, Strategy
from .api.seating import Contestant, choose, opponent, opponents
from .api.series import Standing, Standings, matches, series
from .bots.bot import Bot, Odds
from .game import Game, Lay, Move, Outcome, Refusal, Take, View
from .games.circle import Circle
from .games.football import Football
from .games.race import Race
from .games.rows import Rows
from .match import Match

__all__ = [
    "Advice",
    "Bot",
    "BotFault",
    "Circle",
    "Contestant",
    "Debrief",
    "Football",
    "Game",
    "Lay",
    "Match",
    "Move",
    "Odds",
    "Outcome",
    "Race",
    "Refusal",
    "Rows",
    "Standing",
    "Standings",
    "Strategy",
    "Take",
    "View",
    "advice",
    "choose",
    "habit",
    "load",
    "matches",
    "opponent",
    "opponents",
    "review",
    "save",
    "series",
]
