"""What the perfect footballer makes of the kick-off."""

from msgspec import Struct

from ..cards import KING, QUEEN
from ..coach.clash_odds import chance, costs
from ..games.football import Pitch
from ..solver.football import analyse


class Opening(Struct, frozen=True):
    share: float  # how often the solver opens with the card
    chance: float  # against the solver's own odds
    cost: float  # the chance that it gives away; no perfect mix holds a card that gives away any


def openings() -> dict[int, Opening]:
    found = analyse(Pitch())
    return {card: Opening(found.mix[card], chance(found.value) - cost, cost) for card, cost in costs(found).items()}


def queen_does_better() -> tuple[int, ...]:
    """The replies against which the queen is a better opening than the king."""
    found = analyse(Pitch())
    queen, king = (found.payoff[found.cards.index(card)] for card in (QUEEN, KING))
    return tuple(reply for reply, gain in zip(found.replies, queen - king, strict=True) if gain > 0)
