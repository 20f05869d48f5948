"""All that the engine knows of one way to play."""

from collections.abc import Callable, Mapping
from typing import Any

from msgspec import Struct

from ..bots.bot import Bot
from ..coach.advice import Coach
from ..game import AnyGame, Progress, Refusal
from ..lessons.course import Course
from ..sandbox.experiment import Sandbox


class Experts(Struct, frozen=True):
    """What needs compiled code or time to think. The app runs it in worker processes."""

    bots: Mapping[str, Bot]
    coach: Coach[Any]
    warm_up: Callable[[Progress], object]  # compiles, solves or loads all that they need


class Variant(Struct, frozen=True, kw_only=True, eq=False):
    name: str
    game: AnyGame  # with the usual options
    first_game: AnyGame  # short enough to finish after the course
    fixed: tuple[str, ...] = ()  # the options that tell it from the other variants of its game
    quick_bots: Mapping[str, Bot]  # they answer at once
    experts: Callable[[], Experts]  # imports them, which takes a second
    ladder: tuple[str, ...]  # the opponents that the app offers, gentlest first
    course: Course
    sandbox: Sandbox

    def covers(self, game: AnyGame) -> bool:
        return game.name == self.game.name and all(getattr(game, key) == getattr(self.game, key) for key in self.fixed)

    @property
    def opponents(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys((*self.quick_bots, *self.ladder)))

    def bot(self, name: str) -> Bot:
        if name not in self.opponents:
            raise Refusal("unknown_bot", word=name, bots=", ".join(self.opponents))
        return self.quick_bots.get(name) or self.experts().bots[name]
