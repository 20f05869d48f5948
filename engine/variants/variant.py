"""All that the engine knows of one way to play."""

from collections.abc import Callable, Mapping
from functools import cache
from typing import Any

from msgspec import Struct

from ..bots.bot import Bot
from ..bots.partner import PARTNER, Scale, partner
from ..coach.advice import Coach
from ..game import AnyGame, Progress, Refusal
from ..lessons.course import Course
from ..sandbox.experiment import Sandbox


class HeadStart(Struct, frozen=True):
    """The part of a warm-up that a first move of `master`, or a first hint, has to wait for."""

    needed: Callable[[Any, Progress], object]  # given the game
    aside: Callable[[Any], object]  # for another core meanwhile: what `needed` comes to last, or is wanted soon after


class Experts(Struct, frozen=True):
    """What needs compiled code or time to think. The app runs it in worker processes."""

    bots: Mapping[str, Bot]
    coach: Coach[Any]
    warm_up: Callable[[Progress], object]  # compiles, solves or loads all that they need
    scale: Scale | None = None  # the partner's; without one, it goes from the gentlest opponent to the strongest
    head_start: HeadStart | None = None  # without one, they wait for the whole warm-up


class Variant(Struct, frozen=True, kw_only=True, eq=False):
    name: str
    game: AnyGame  # with the usual options
    first_game: AnyGame  # short enough to finish after the course
    fixed: tuple[str, ...] = ()  # the options that tell it from the other variants of its game
    quick_bots: Mapping[str, Bot]  # they answer at once
    experts: Callable[[], Experts]  # imports them, which takes a second
    ladder: tuple[str, ...]  # the named opponents that the app offers, by their measured results, the easiest first
    stars: Mapping[str, int] = {}  # 1 to 5, from the same results; without them, an opponent's place on the ladder
    # Whether the game has a way to play that never loses, and the opponent knows it. The number is a partner's level.
    plays_safe: Callable[[Any, str, float], bool] = lambda game, name, level: False
    course: Course
    sandbox: Sandbox

    def covers(self, game: AnyGame) -> bool:
        return game.name == self.game.name and all(getattr(game, key) == getattr(self.game, key) for key in self.fixed)

    @property
    def opponents(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys((*self.quick_bots, *self.ladder, PARTNER)))

    @property
    def gentlest(self) -> str:
        """The opponent for a first game, which also stands in for an absent one."""
        return next(iter(self.quick_bots))

    @property
    def strongest(self) -> str:
        """The opponent that plays best, which need not be the one that ordinary players find hardest."""
        return "master" if "master" in self.ladder else self.ladder[-1]

    def check_opponent(self, name: str) -> None:
        if name not in self.opponents:
            raise Refusal("unknown_bot", word=name, bots=", ".join(self.opponents))

    def bot(self, name: str) -> Bot:
        self.check_opponent(name)
        if name == PARTNER:
            return _partner(self)
        return self.quick_bots.get(name) or self.experts().bots[name]


@cache
def _partner(variant: Variant) -> Bot:
    plain = Scale(((0, variant.bot(variant.gentlest)), (1, variant.bot(variant.strongest))))
    return partner(variant.experts().scale or plain)
