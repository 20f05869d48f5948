"""The reader's notes on two players to compare yourself with."""

from functools import cache
from statistics import fmean

from msgspec import Struct

from .. import variants
from ..bots import arena, reader
from ..games.football import Football
from ..lessons.scene import YOU

OTHER = 1  # the reader's seat
MATCHES = 10
MODELS = ("highest", "master")  # a creature of habit, and a poker face


class Record(Struct, frozen=True):
    """How a player fared against the reader, which began with no notes."""

    hit_rate: float
    blind: float  # the hit rate of blind guessing
    lost: float  # the share of the matches


def record(name: str) -> Record:
    game, memory, lost = Football(), None, []
    for bout in arena.bouts(game, (variants.bot(game, name), reader.READER), MATCHES, seed=0):
        memory = reader.READER.learn(bout.match, OTHER, memory)
        lost.append(YOU not in bout.match.outcome.winners)
    evidence = reader.evidence(game, memory)
    return Record(evidence.hit_rate, evidence.chance, fmean(lost))


@cache
def records() -> dict[str, Record]:
    return {name: record(name) for name in MODELS}
