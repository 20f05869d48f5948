"""Thirty pupils on loopback, each moving every three seconds: `python -m tests.benchmarks.classroom [MOVES]`."""

import asyncio
import sys
import time
from itertools import cycle
from random import Random

from engine.variants import variant_of
from tests.benchmarks.scratch import median_and_p95, scratch
from tests.support.games import USUAL_GAMES
from tests.support.pupil import Pupil
from tests.support.server import Server

PUPILS, PAUSE = 30, 3.0


async def lesson(server, moves):
    tables = cycle(
        (variant, bot)
        for rung in (-1, 0, -2)
        for variant, game in USUAL_GAMES.items()
        for bot in [variant_of(game).ladder[rung]]
    )
    pupils, times, memory = [Pupil(*next(tables)) for _ in range(PUPILS)], [], []

    async def play(number, pupil):
        rng, cards = Random(number), []
        await asyncio.sleep(rng.uniform(0, PAUSE))
        while len(times) < moves:
            began = time.perf_counter()
            cards += await pupil.move(rng)
            times.append(took := time.perf_counter() - began)
            if len(times) % (moves // 5) == 0:
                memory.append(round(server.megabytes()))
            await asyncio.sleep(max(0, PAUSE * rng.uniform(0.8, 1.2) - took))
        return cards

    for pupil in pupils:
        await pupil.arrive(server)
    await asyncio.sleep(15)  # the teacher explains, and the opponents load
    played = await asyncio.gather(*(play(number, pupil) for number, pupil in enumerate(pupils)))
    median, p95 = median_and_p95(times)
    print(f"{len(times)} moves, with the bots' replies: median {median * 1000:.0f} ms, p95 {p95 * 1000:.0f} ms")
    print("memory of all processes, MB, at each fifth:", *memory)
    print("errors:", sum(len(pupil.errors) for pupil in pupils) + server.log.read_text().count("Traceback"))
    mixed = sum(pupil.cards_stored(server) != cards for pupil, cards in zip(pupils, played, strict=True))
    print("pupils whose stored cards are not exactly those they played:", mixed)


if __name__ == "__main__":
    with scratch() as folder, Server(folder / "home") as running:
        asyncio.run(lesson(running, int(sys.argv[1]) if sys.argv[1:] else 5000))
