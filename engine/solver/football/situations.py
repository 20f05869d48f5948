"""Football apart from the hands. A scene is the lead, the ball and the tie bonus, seen by the side that attacks +3."""

from collections.abc import Iterable
from functools import cache
from itertools import product

import numpy as np

from engine.games.football import GOAL, HALVES, kick
from engine.solver.football.patterns import CARDS, RESULTS, TOP_BONUS, Ints

Scene = tuple[int, int, int]
BALLS = range(1 - GOAL, GOAL)
BONUSES = range(TOP_BONUS + 1)
UNSOLVED = -1


@cache
def sequels(scene: Scene) -> tuple[Scene, ...]:
    """The scene after a clash lost, tied and won."""
    lead, place, waiting = scene
    kicks = (kick(place, waiting, *cards) for cards in RESULTS)
    return tuple((lead + goal, ball, min(bonus, TOP_BONUS)) for ball, bonus, goal in kicks)


@cache
def _most_goals(cards: int, ball: int, bonus: int) -> int:
    return max(goal + _most_goals(cards - 1, *place) for goal, *place in sequels((0, ball, bonus))) if cards else 0


def is_decided(half: int, cards: int, scene: Scene) -> bool:
    """Whether the side behind could not draw level even if every clash went its way."""
    lead, ball, bonus = scene
    later = (HALVES - half) * _most_goals(CARDS, 0, 0)
    return abs(lead) > _most_goals(cards, ball if lead < 0 else -ball, bonus) + later


def every_scene(half: int) -> list[Scene]:
    limit = (HALVES - half + 1) * CARDS
    return [s for s in product(range(-limit, limit + 1), BALLS, BONUSES) if not is_decided(half, CARDS, s)]


class Stage:
    """The undecided scenes that are solved for one hand size.

    Each lead and ball has a lane of the table. The first lane is a lost match and the last a won one, and the lanes in
    reverse are those of the other side.
    """

    def __init__(self, half: int, cards: int, scenes: Iterable[Scene]) -> None:
        self.half, self.cards = half, cards
        open_scenes = {scene for scene in scenes if not is_decided(half, cards, scene)}
        self.scenes = open_scenes | {(-lead, -ball, bonus) for lead, ball, bonus in open_scenes}
        self.lanes = {key: lane for lane, key in enumerate(sorted({scene[:2] for scene in self.scenes}), 1)}
        self.width = len(self.lanes) + 2

    def covers(self, scene: Scene) -> bool:
        return scene in self.scenes or is_decided(self.half, self.cards, scene)

    def lane(self, scene: Scene) -> int:
        if scene in self.scenes:
            return self.lanes[scene[:2]]
        return 0 if scene[0] < 0 else self.width - 1

    def routes(self, below: "Stage") -> Ints:
        """By bonus and lane, the lanes of the stage below that each result leads to."""
        routes = np.full((len(BONUSES), self.width, len(RESULTS)), UNSOLVED, np.int32)
        for scene in self.scenes:
            routes[scene[2], self.lane(scene)] = [below.lane(sequel) for sequel in sequels(scene)]
        return routes


def stages_below(half: int, cards: int, scenes: Iterable[Scene]) -> list[Stage]:
    """These scenes and all that can follow them in the half, by the number of cards in a hand."""
    stages = [Stage(half, cards, scenes)]
    for left in reversed(range(cards)):
        stages.append(Stage(half, left, {sequel for scene in stages[-1].scenes for sequel in sequels(scene)}))
    return stages[::-1]
