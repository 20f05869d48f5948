"""A situation is football apart from the hands: the lead, the ball and the tie bonus, seen by the side attacking +3."""

from collections.abc import Iterable
from functools import cache
from itertools import product

import numpy as np

from ...games.football import GOAL, HALVES, kick
from .patterns import CARDS, RESULTS, TOP_BONUS, Ints

Situation = tuple[int, int, int]
BALLS = range(1 - GOAL, GOAL)
BONUSES = range(TOP_BONUS + 1)
UNSOLVED = -1


@cache
def sequels(situation: Situation) -> tuple[Situation, ...]:
    """The situation after a clash lost, tied and won."""
    lead, place, waiting = situation
    kicks = (kick(place, waiting, *cards) for cards in RESULTS)
    return tuple((lead + goal, ball, min(bonus, TOP_BONUS)) for ball, bonus, goal in kicks)


@cache
def _most_goals(cards: int, ball: int, bonus: int) -> int:
    return max(goal + _most_goals(cards - 1, *place) for goal, *place in sequels((0, ball, bonus))) if cards else 0


def is_decided(half: int, cards: int, situation: Situation) -> bool:
    """Whether the side behind could not draw level even if every clash went its way."""
    lead, ball, bonus = situation
    later = (HALVES - half) * _most_goals(CARDS, 0, 0)
    return abs(lead) > _most_goals(cards, ball if lead < 0 else -ball, bonus) + later


def every_situation(half: int) -> list[Situation]:
    limit = (HALVES - half + 1) * CARDS
    return [s for s in product(range(-limit, limit + 1), BALLS, BONUSES) if not is_decided(half, CARDS, s)]


class LaneMap:
    """The undecided situations that are solved for one hand size.

    Each lead and ball has a lane of the table. The first lane is a lost match and the last a won one, and the lanes in
    reverse are those of the other side.
    """

    def __init__(self, half: int, cards: int, situations: Iterable[Situation]) -> None:
        self.half, self.cards = half, cards
        open_situations = {situation for situation in situations if not is_decided(half, cards, situation)}
        self.situations = open_situations | {(-lead, -ball, bonus) for lead, ball, bonus in open_situations}
        self.lanes = {key: lane for lane, key in enumerate(sorted({situation[:2] for situation in self.situations}), 1)}
        self.width = len(self.lanes) + 2

    def covers(self, situation: Situation) -> bool:
        return situation in self.situations or is_decided(self.half, self.cards, situation)

    def lane(self, situation: Situation) -> int:
        if situation in self.situations:
            return self.lanes[situation[:2]]
        return 0 if situation[0] < 0 else self.width - 1

    def routes(self, below: "LaneMap") -> Ints:
        """By bonus and lane, the lanes of the map below that each result leads to."""
        routes = np.full((len(BONUSES), self.width, len(RESULTS)), UNSOLVED, np.int32)
        for situation in self.situations:
            routes[situation[2], self.lane(situation)] = [below.lane(sequel) for sequel in sequels(situation)]
        return routes


def lane_maps_below(half: int, cards: int, situations: Iterable[Situation]) -> list[LaneMap]:
    """These situations and all that can follow them in the half, by the number of cards in a hand."""
    lane_maps = [LaneMap(half, cards, situations)]
    for left in reversed(range(cards)):
        lane_maps.append(
            LaneMap(half, left, {sequel for situation in lane_maps[-1].situations for sequel in sequels(situation)})
        )
    return lane_maps[::-1]
