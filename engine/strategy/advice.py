"""The old advice, "lose big, win small", put to the football solver."""

from functools import cache

from msgspec import Struct

from ..bots import arena
from ..bots.football import MASTER
from ..bots.simple import RANDOM
from ..coach.clash_odds import ROUNDING, chance
from ..game import Hand
from ..games.football import Football, Pitch
from ..solver.football import analyse

PEEKS = 3
FOUGHT = 7  # a pupil tries to beat this card and lower ones, and lets higher ones go
MATCHES = 30  # searched for an exception


def answers(pitch: Pitch, shown: int) -> dict[int, float]:
    """Each card's chance against a card that is already known, with perfect play afterwards."""
    found = analyse(pitch)
    return dict(zip(found.cards, map(chance, found.payoff[:, found.replies.index(shown)].tolist()), strict=True))


def ways(hand: Hand, shown: int) -> tuple[Hand, Hand]:
    """The cards that beat the shown one and those that lose to it. In each, the advice is the first."""
    return tuple(card for card in hand if card > shown), tuple(card for card in hand if card < shown)


class Pupil(Struct, frozen=True):
    """Sees the opponent's first cards. All pupils go for the same clashes; they differ in what they spend on them."""

    wins_small: bool
    loses_big: bool

    def card(self, hand: Hand, shown: int) -> int:
        winners, losers = ways(hand, shown)
        if winners and (shown <= FOUGHT or not losers):
            return winners[0 if self.wins_small else -1]
        return losers[0 if self.loses_big else -1]


PUPILS = tuple(Pupil(wins_small, loses_big) for wins_small in (True, False) for loses_big in (True, False))


def _prospects(pupil: Pupil, pitch: Pitch, peeks: int) -> float:
    found = analyse(pitch)
    if not peeks:
        return chance(found.value)
    return sum(
        share * _prospects(pupil, Football().step(pitch, (pupil.card(found.cards, shown), shown))[0], peeks - 1)
        for shown, share in found.reply_mix.items()
        if share
    )


@cache
def prospects(pupil: Pupil) -> float:
    """The pupil's chance against the solver, if it plays perfectly once its peeks are used up."""
    return _prospects(pupil, Pitch(), PEEKS)


def all_prospects() -> dict[Pupil, float]:
    return {pupil: prospects(pupil) for pupil in PUPILS}


class Inquiry(Struct, frozen=True):
    cases: int  # clashes that could be won, or lost, in ways that differ in worth
    exceptions: int  # those in which another way was better than the advice


@cache
def inquiry() -> Inquiry:
    """Try the advice against every card that the opponent could have shown, all through some matches."""
    cases = exceptions = 0
    for bout in arena.bouts(Football(), (RANDOM, MASTER), MATCHES, seed=0):
        for pitch in (step.before for step in bout.match.steps):
            for shown in pitch.hands[1]:
                chances = answers(pitch, shown)
                for worths in ([chances[card] for card in way] for way in ways(pitch.hands[0], shown) if way):
                    cases += max(worths) - min(worths) > ROUNDING
                    exceptions += max(worths) - worths[0] > ROUNDING
    return Inquiry(cases, exceptions)
