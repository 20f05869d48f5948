"""Which turns decided a game."""

from collections.abc import Collection, Mapping
from typing import Any

from ..text.catalogue import Phrase, phrase
from .advice import Claim

FEWEST, MOST = 2, 3
MOST_MISTAKES = 2  # of them, before the biggest swings have their turn
FELT = 0.005  # the least chance that shows as a whole percent
DECISIVE = 0.03  # the least change in the chance to win
COMPARABLE = 0.4  # of the biggest change; a smaller one only makes up the FEWEST


def percent(chance: float) -> int:
    return round(100 * chance)


class Change(Claim, frozen=True):
    """The chance to win before and after a turn."""

    before: float
    after: float

    @property
    def rise(self) -> float:
        return self.after - self.before

    def words(self, game: Any) -> Phrase:
        key = "coach.rose" if self.rise > 0 else "coach.fell"
        return phrase(key, before=percent(self.before), after=percent(self.after))


def deciding(changes: Mapping[int, Change], mistakes: Collection[int]) -> list[int]:
    """The mistakes that did most harm, then the biggest swings. A turn that changed nothing is never one."""
    swings = [number for number, change in changes.items() if abs(change.rise) >= DECISIVE]
    swings.sort(key=lambda number: (-round(abs(changes[number].rise), 4), -number))
    big = [number for number in swings if abs(changes[number].rise) >= COMPARABLE * abs(changes[swings[0]].rise)]
    harmful = [number for number in swings if number in mistakes and changes[number].rise < 0]
    ranked = [number for number in harmful if number in big][:MOST_MISTAKES] + big + harmful + swings
    return sorted(list(dict.fromkeys(ranked))[: min(MOST, max(FEWEST, len(big)))])
