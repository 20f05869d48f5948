"""All of a game's opponents against each other, a round at a time."""

from itertools import combinations
from math import sqrt
from statistics import fmean
from time import monotonic

from msgspec import Struct
from msgspec.structs import replace

from .. import variants
from ..bots import arena
from ..bots.bot import Memory
from ..game import AnyGame, Outcome
from ..match import stream

SURE = 1.96  # standard errors: a range that holds the truth 19 times in 20


class Fixture(Struct, frozen=True):
    """Opponents who share a table, and how their games ended."""

    names: tuple[str, ...]
    memories: tuple[Memory, ...]
    outcomes: tuple[Outcome, ...] = ()

    def shares(self, name: str) -> list[float]:
        """Of each game's win."""
        seat = self.names.index(name)
        return [(seat in outcome.winners) / len(outcome.winners) for outcome in self.outcomes]

    def play(self, game: AnyGame, seed: int) -> "Fixture":
        bots = [variants.bot(game, name) for name in self.names]
        match = arena.play(game, bots, self.memories, seed).match
        memories = tuple(bot.learn(match, seat, self.memories[seat]) for seat, bot in enumerate(bots))
        return Fixture(self.names, memories, (*self.outcomes, match.outcome))


class Place(Struct, frozen=True):
    name: str
    games: int
    share: float  # of the points: each game has one, which its winners split
    low: float
    high: float


def _place(name: str, shares: list[float]) -> Place:
    """With Wilson's range, which stays honest after few games and at 0% or 100%. Draws only make it cautious."""
    games, share = len(shares), fmean(shares)
    pull = SURE**2 / games
    middle = (share + pull / 2) / (1 + pull)
    reach = sqrt(pull * share * (1 - share) + pull**2 / 4) / (1 + pull)
    return Place(name, games, share, min(share, max(0.0, middle - reach)), max(share, min(1.0, middle + reach)))


class Tournament(Struct, frozen=True):
    game: AnyGame
    seed: int
    fixtures: tuple[Fixture, ...]

    @staticmethod
    def begin(game: AnyGame, seed: int) -> "Tournament":
        tables = combinations(variants.variant_of(game).ladder, game.seats)
        return Tournament(game, seed, tuple(Fixture(names, (None,) * game.seats) for names in tables))

    @property
    def rounds(self) -> int:
        return len(self.fixtures[0].outcomes)

    def play_round(self) -> "Tournament":
        """One more game at every table."""
        rng = stream(self.seed, "round", self.rounds)
        return replace(self, fixtures=tuple(fixture.play(self.game, rng.getrandbits(63)) for fixture in self.fixtures))

    def play_on(self, rounds: int, seconds: float) -> "Tournament":
        """Toward so many rounds: one more at least, and no new one once the seconds are used."""
        until, tournament = monotonic() + seconds, self.play_round()
        while tournament.rounds < rounds and monotonic() < until:
            tournament = tournament.play_round()
        return tournament

    def places(self) -> list[Place]:
        """The best first, after one round at least."""
        places = (
            _place(name, [share for each in self.fixtures if name in each.names for share in each.shares(name)])
            for name in variants.variant_of(self.game).ladder
        )
        return sorted(places, key=lambda place: -place.share)

    def contenders(self) -> tuple[str, ...]:
        """The leader, and whoever's range reaches the leader's."""
        places = self.places()
        return tuple(place.name for place in places if place.high >= places[0].low)
