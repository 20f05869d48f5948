"""The variants that the app teaches. Everything else finds a game's parts here."""

from typing import Any

from ..bots.bot import Bot
from ..coach.advice import Coach
from ..game import AnyGame
from .clash import FOOTBALL, RACE
from .rows import CIRCLE, MATCHSTICKS, ROWS
from .variant import Variant

VARIANTS = {variant.name: variant for variant in (FOOTBALL, RACE, ROWS, CIRCLE, MATCHSTICKS)}


def declare(variant: Variant) -> None:
    """Add a variant from outside. Call it in the module of the game's class, which a worker imports too."""
    VARIANTS[variant.name] = variant


def variant_of(game: AnyGame) -> Variant:
    return next(variant for variant in VARIANTS.values() if variant.covers(game))


def bot(game: AnyGame, name: str) -> Bot:
    return variant_of(game).bot(name)


def coach(game: AnyGame) -> Coach[Any]:
    return variant_of(game).experts().coach
