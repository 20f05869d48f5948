"""A three-card ending in which the card is drawn from a hat, and the opponent knows what is in the hat."""

from collections.abc import Sequence
from functools import cache
from itertools import product

import numpy as np
from msgspec import Struct

from ..cards import SUIT
from ..coach.clash_odds import ROUNDING, chance
from ..games.football import Pitch
from ..solver.football import analyse

ENDING = Pitch(hands=(SUIT.hand("9 J Q"), SUIT.hand("8 10 Q")), ball=-1, bonus=2, half=2)
MOST_TICKETS = 8  # for one card


class Answer(Struct, frozen=True):
    chances: dict[int, float]  # yours, against each reply
    best: tuple[int, ...]  # the replies that leave you least
    left: float  # your chance against those
    perfect: bool  # no hat leaves you more


def answer(tickets: Sequence[int]) -> Answer:
    """The replies to a hat with so many tickets for each card, and at least one in all."""
    found = analyse(ENDING)
    values = np.array(tickets) @ found.payoff / sum(tickets)
    chances = dict(zip(found.replies, map(chance, values.tolist()), strict=True))
    left = min(chances.values())
    best = tuple(reply for reply in chances if chances[reply] < left + ROUNDING)
    return Answer(chances, best, left, left > chance(found.value) - ROUNDING)


@cache
def best_mix() -> tuple[int, ...]:
    hats = filter(any, product(range(MOST_TICKETS + 1), repeat=len(ENDING.hands[0])))
    return max(hats, key=lambda tickets: (round(answer(tickets).left, 5), -sum(tickets)))
