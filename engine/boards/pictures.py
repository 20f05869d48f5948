"""A picture of each variant: its own board, some way into a game."""

from functools import cache

from ..bots.simple import RANDOM
from ..match import Match
from ..text.catalogue import text
from ..text.narration import Cast
from ..variants import VARIANTS
from .painter import Viewpoint
from .presentation import painter_for

SEED, TURNS = 11, 5


@cache
def picture_of(variant: str, language: str) -> str:
    game = VARIANTS[variant].game
    match = Match.begin(game).deal(SEED)
    left = len(match.view(0).hand) - TURNS
    while len(match.view(0).hand) > left:
        views = map(match.view, range(game.seats))
        match = match.play([RANDOM.decide(game, v, None, SEED, len(match.steps)) if v.choices else None for v in views])
    viewpoint = Viewpoint(text(language), Cast(("",) * game.seats), tuple("🙂🦊🦉🐣"), upright=True)
    return painter_for(game, viewpoint).cover(match.board, match.steps[-1].events[0]).picture()
