"""Football players with plain habits, and what the reader makes of a player."""

from engine import variants
from engine.bots import arena
from engine.bots.reader import READER
from engine.bots.simple import HIGHEST
from engine.cards import SUIT
from engine.match import stream
from tests.benchmarks.habits import fixed, held_out_set, shuffled

PLAIN_HABITS = {
    "highest first": lambda rng: HIGHEST,
    "lowest first": lambda rng: fixed(SUIT.cards),
    "a fixed order": lambda rng: fixed(shuffled(rng)),
    "copies the last card": lambda rng: held_out_set(rng)["copies the last card"],
}


def memories(game, player, opponents, seed):
    """The reader's memory of the player after each match, with one match against each of the opponents."""
    memory = None
    for number, name in enumerate(opponents):
        bots, known = (player, variants.bot(game, name)), (None, memory if name == "reader" else None)
        match = arena.play(game, bots, known, stream(seed, number).getrandbits(63)).match
        memory = READER.learn(match, 1, memory)
        yield memory
