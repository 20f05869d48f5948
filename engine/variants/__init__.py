"""The variants that the app teaches. Everything else finds a game's parts here."""

from typing import Any

from ..bots.bot import Bot
from ..coach.advice import Coach
from ..game import AnyGame
from ..lessons.course import Course
from ..lessons.quick import QUICK_STARTS
from .clash import FOOTBALL, RACE
from .rows import CIRCLE, MATCHSTICKS, ROWS
from .variant import Variant

VARIANTS = {variant.name: variant for variant in (FOOTBALL, RACE, ROWS, CIRCLE, MATCHSTICKS)}


def declare(variant: Variant) -> None:
    """Add a variant from outside. Call it in the module of the game's class, which a worker imports too."""
    VARIANTS[variant.name] = variant


def variant_of(game: AnyGame) -> Variant:
    return next(variant for variant in VARIANTS.values() if variant.covers(game))


def course_named(name: str) -> Course | None:
    """A full course or a quick start, by the name under which its progress is stored."""
    courses = (*(variant.course for variant in VARIANTS.values()), *QUICK_STARTS.values())
    return next((course for course in courses if course.variant == name), None)


def bot(game: AnyGame, name: str) -> Bot:
    return variant_of(game).bot(name)


def coach(game: AnyGame) -> Coach[Any]:
    return variant_of(game).experts().coach
