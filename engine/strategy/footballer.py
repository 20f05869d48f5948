"""Positions for the perfect footballer, and what it makes of the kick-off."""

from random import Random

from msgspec import Struct

from ..bots import arena
from ..bots.football import MASTER
from ..cards import KING, QUEEN, SUIT
from ..coach.clash_odds import chance, costs
from ..games.football import Football, Pitch
from ..solver.football import analyse
from ..solver.football.patterns import TOP_BONUS

POSITIONS = {
    "ending": Pitch(hands=(SUIT.hand("3 6 9 J K"), SUIT.hand("2 7 8 10 Q")), half=2),
    "kick_off": Pitch(),
    "goal_up": Pitch(half=2, goals=(1, 0)),
}
OPEN = 0.9  # a position is still open while its value is nearer to level than this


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


def surprise(rng: Random, lead: int) -> Pitch:
    """A position that is still open, with at most this lead, from a match between two perfect players."""
    match = arena.play(Football(), (MASTER, MASTER), (None, None), rng.getrandbits(32)).match
    pitches: list[Pitch] = [step.before for step in match.steps[1:] if len(step.before.hands[0]) > 2]
    close = [pitch for pitch in pitches if abs(pitch.goals[0] - pitch.goals[1]) <= lead and pitch.bonus <= TOP_BONUS]
    return rng.choice([pitch for pitch in close if abs(analyse(pitch).value) < OPEN])
