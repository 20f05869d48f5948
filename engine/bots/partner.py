"""The partner: an opponent whose strength is one number, its level, which follows a player's results.

It has no play of its own. A game lists some bots by level, and the partner mixes the two on either side of its own.
"""

from collections.abc import Sequence
from functools import partial
from itertools import pairwise
from random import Random
from statistics import fmean
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from ..game import AnyGame, Move, View
from ..match import Match
from .bot import Bot, Memory, Odds

PARTNER = "partner"
FIRST_LEVEL = 0.35
FIRST_STEP, LEAST_STEP = 0.4, 0.1  # a won duel raises the level by half a step
HALVED_AFTER = 10  # matches, by which the step has shrunk to half
TABLE_PAR = 0.53  # the share of the partners that a player should finish ahead of, where there are several

Level = Annotated[float, Meta(ge=0, le=1)]


class Scale(Struct, frozen=True):
    """What the levels mean in one game."""

    bots: tuple[tuple[float, Bot], ...]  # by rising level, from 0 to 1
    curve: int = 2  # past the second bot, the weaker one's share falls by this power: the last slips matter most

    def shares(self, level: float) -> list[tuple[Bot, float]]:
        """The bots that play at a level, and how often."""
        (low, weaker), (high, stronger) = next(pair for pair in pairwise(self.bots) if level <= pair[1][0])
        slips = ((high - level) / (high - low)) ** (self.curve if low else 1)
        return [(bot, share) for bot, share in ((weaker, slips), (stronger, 1 - slips)) if share]


class Form(Struct, frozen=True):
    """The partner's memory."""

    level: Level = FIRST_LEVEL
    matches: int = 0
    rivals: tuple[int, ...] | None = None  # the seats whose results it follows; if unknown, the first but its own

    def after(self, rivals: Sequence[float], own: Sequence[float], high_wins: bool) -> "Form":
        """From the final scores of its rivals and of the partners."""
        ahead = fmean(0.5 if theirs == ours else (theirs > ours) == high_wins for theirs in rivals for ours in own)
        step = max(LEAST_STEP, FIRST_STEP / (1 + self.matches / HALVED_AFTER))
        level = self.level + step * (ahead - (TABLE_PAR if len(own) > 1 else 0.5))
        return Form(min(1.0, max(0.0, level)), self.matches + 1, self.rivals)

    def write(self) -> Memory:
        return msgspec.json.decode(msgspec.json.encode(self))

    @staticmethod
    def read(memory: Memory) -> "Form":
        return msgspec.convert(memory or {}, Form)


def out_of_100(level: float) -> int:
    return round(100 * level)


def _odds(scale: Scale, game: AnyGame, view: View[Any], memory: Memory, rng: Random) -> Odds:
    shares = scale.shares(Form.read(memory).level)
    if not game.open_hands:  # nobody is shown these odds, so only one bot need think
        bots, weights = zip(*shares, strict=True)
        shares = [(rng.choices(bots, weights)[0], 1.0)]
    odds: dict[Move, float] = {}
    for bot, share in shares:
        for move, chance in bot.odds(game, view, None, rng).items():
            odds[move] = odds.get(move, 0) + share * chance
    return odds


def _learn(match: Match, seat: int, memory: Memory) -> Memory:
    form, scores = Form.read(memory), match.outcome.scores
    rivals = (int(seat == 0),) if form.rivals is None else form.rivals
    if not rivals:
        return memory
    own = [score for other, score in enumerate(scores) if other not in rivals]
    return form.after([scores[rival] for rival in rivals], own, match.game.high_wins).write()


def partner(scale: Scale) -> Bot:
    return Bot(partial(_odds, scale), _learn, lambda rivals: Form(rivals=rivals).write())
