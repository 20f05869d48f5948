"""The worksheet on counting chances: its two positions, and the working of every answer.

Two people play. No unseen card is too low for the rows, so the other's card matters only if it falls into the gap.
"""

from fractions import Fraction

from msgspec import Struct
from msgspec.structs import replace

from ..game import Hand
from ..strategy.dealing import risk
from ..strategy.puzzles import Gap, Puzzle, card_puzzle, gap_below, unseen

POSITIONS = {
    "A": card_puzzle("1 2 3 | 12 17 20 24 | 28 45 52 60 | 79 85 92 98 101", "33 49 64 76", by_risk=True, players=2),
    "B": card_puzzle("1 2 3 | 5 8 11 14 16 | 50 70 91 94 | 96 99 101 103", "17 39 62 85", by_risk=True, players=2),
}
REPEATS = 40  # of one turn, for the question on the long run


class Working(Struct, frozen=True):
    """From a card's gap to the chance that it collects a row in this turn."""

    gap: Gap
    seen: Hand  # the cards between the two that are on the table or in the hand
    unseen: int  # in the whole deck
    chance: Fraction

    @property
    def between(self) -> int:
        return self.gap.card - self.gap.end - 1

    @property
    def bad(self) -> int:
        """How many of the unseen cards make it collect."""
        return int(self.chance * self.unseen)


def workings(puzzle: Puzzle) -> list[Working]:
    """For each card in the hand."""

    def working(card: int) -> Working:
        gap = gap_below(puzzle, card)
        seen = tuple(each for each in range(gap.end + 1, card) if each not in gap.fitting)
        return Working(gap, seen, len(unseen(puzzle)), risk(puzzle, card))

    return [working(card) for card in puzzle.view.hand]


def by_safety(puzzle: Puzzle) -> list[Working]:
    """The safest card first."""
    return sorted(workings(puzzle), key=lambda each: each.chance)


def risk_against_two(puzzle: Puzzle, card: int) -> Fraction:
    """If two unseen cards were played, in place of one."""
    return risk(replace(puzzle, game=replace(puzzle.game, players=3)), card)
