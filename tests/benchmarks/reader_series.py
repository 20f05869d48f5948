"""The reader in football, over series of 20 matches begun with no memory: python -m tests.benchmarks.reader_series"""

import json
from random import Random
from time import process_time

import click
import numpy as np

from engine.bots import arena, reader
from engine.bots.football import MASTER
from engine.bots.reader import READER
from engine.bots.simple import RANDOM
from engine.games.football import Football
from tests.benchmarks.habits import held_out_set, tuning_set

GAME = Football()


def margin(bot, draw_player, series):
    """Wins minus losses with its standard error over series. The bot takes each seat in half of them."""
    means = []
    for seed in range(series):
        seat, player = seed % 2, draw_player(Random(seed))
        bouts = arena.bouts(GAME, [player, bot] if seat else [bot, player], arena.MEMORY_SPAN, seed)
        means.append(np.mean([np.sign(b.match.state.goals[seat] - b.match.state.goals[1 - seat]) for b in bouts]))
    return "{:+.3f} ± {:.3f}".format(*arena.mean_and_error(means))


def ageing(matches):
    """Move time and memory size along one long acquaintance."""
    memory = None
    for first in range(0, matches, 100):
        began = process_time()
        for seed in range(first, first + 100):
            memory = READER.learn(arena.play(GAME, [READER, RANDOM], [memory, None], seed).match, 0, memory)
        if first in (0, matches - 100):
            each, size = (process_time() - began) * 10 / 26, len(json.dumps(memory)) / 1000
            print(
                f"matches {first + 1} to {first + 100}: {each:.2f} ms a move, learning included; memory {size:.0f} kB"
            )


def grades():
    for name, player in {"master": MASTER, **{n: tuning_set(Random(0))[n] for n in ("random", "highest")}}.items():
        found = []
        for seed in range(20):
            memory = None
            for bout in arena.bouts(GAME, [MASTER, player], arena.MEMORY_SPAN, seed):
                memory = READER.learn(bout.match, 0, memory)
            found.append(reader.evidence(GAME, memory).edge)
        print(f"edge after 20 matches of {name} against master: {np.mean(found):+.2f}, spread {np.std(found):.2f}")


@click.command()
@click.option("--series", default=100, help="For each opponent with a target; the others get a fifth as many.")
def main(series):
    print(f"{'against':44}{'reader':18}master")
    for draw in (lambda rng: {"master": MASTER} | tuning_set(rng), held_out_set):
        for name in draw(Random(0)):
            count = series if name in ("master", "random", "a fixed order") else series // 5
            ours, perfect = (margin(bot, lambda rng, d=draw, n=name: d(rng)[n], count) for bot in (READER, MASTER))
            print(f"{name:44}{ours:18}{perfect}", flush=True)
        print()
    grades()
    ageing(2000)


if __name__ == "__main__":
    main()
