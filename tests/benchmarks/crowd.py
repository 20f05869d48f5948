"""Moves beside slow work: `python -m tests.benchmarks.crowd [SECONDS]`.

Five players, one at each variant against `master`, move once a second: alone, and then while 24 other browsers run
tournaments, open reviews, or do both.
"""

import asyncio
import sys
import time
from itertools import cycle
from random import Random

import psutil

from engine.games.race import Race
from engine.games.rows import Rows
from engine.store.player_store import PlayerStore
from engine.tables.sitting import PERSON, Seats, Sitting
from engine.text.catalogue import text
from engine.variants import VARIANTS
from tests.benchmarks.scratch import median_and_p95, scratch
from tests.support.games import USUAL_GAMES, random_match
from tests.support.pupil import Pupil
from tests.support.server import Server

CROWD = 24
REVIEWED = [*USUAL_GAMES.values(), Rows(players=10), Race(100, ace_beats_king=True)]


async def moves(pupil, times, until):
    rng = Random(pupil.variant)
    while time.monotonic() < until:
        await asyncio.sleep(rng.uniform(0.5, 1.5))
        began = time.perf_counter()
        await pupil.move(rng)
        times.append(time.perf_counter() - began)


async def tournaments(pupil, number, done):
    pupil.page, pupil.place = "", ("strategy", "chapter=tournament")
    await pupil.send()
    await pupil.receive()
    pupil.picked = text()(f"games.{pupil.variant}.name")
    await pupil.send()
    await pupil.receive()
    while True:
        await pupil.send(pupil.buttons.get("more") or pupil.buttons["choice-bet-random"])
        await pupil.receive()
        done.append("tournament")


async def reviews(pupil, number, done):
    for seed, game in enumerate(cycle(REVIEWED[number % len(REVIEWED) :] + REVIEWED), 1000 * number):
        sitting = Sitting(random_match(game, seed), Seats((PERSON, *["random"] * (game.seats - 1)), 1))
        stored = await asyncio.to_thread(PlayerStore(pupil.id).add, sitting, current=False)
        pupil.page, pupil.place = "", ("review", f"match={stored.id}")
        await pupil.send()
        await pupil.receive()
        done.append("review")


def busy_seconds(server):
    return sum(sum(child.cpu_times()[:2]) for child in psutil.Process(server.process.pid).children())


async def measure(server, players, title, tasks, seconds):
    crowd = [Pupil(variant, "") for _, variant in zip(tasks, cycle(VARIANTS))]
    for pupil in crowd:
        await pupil.arrive(server)
    done, times, memory, until = [], [], [], time.monotonic() + seconds
    working = [asyncio.create_task(task(crowd[number], number, done)) for number, task in enumerate(tasks)]
    playing = asyncio.gather(*(moves(pupil, times, until) for pupil in players))
    while not playing.done():
        memory.append(await asyncio.to_thread(server.megabytes))
        await asyncio.sleep(1)
    await playing
    for task, pupil in zip(working, crowd, strict=True):
        assert not task.done(), task.exception()
        task.cancel()
        await pupil.leave()
    await asyncio.sleep(6)
    used = busy_seconds(server)
    await asyncio.sleep(2)
    median, p95 = median_and_p95(times)
    errors = sum(len(pupil.errors) for pupil in (*players, *crowd)) + server.log.read_text().count("Traceback")
    print(
        f"{title:15} {len(times)} moves: median {median * 1000:.0f} ms, p95 {p95 * 1000:.0f} ms, worst"
        f" {max(times) * 1000:.0f} ms; at most {max(memory):.0f} MB; {len(done)} finished; {errors} errors;"
        f" workers afterwards {(busy_seconds(server) - used) / 2:.0%} busy",
        flush=True,
    )


async def main(server, seconds):
    players = [Pupil(variant, "master") for variant in VARIANTS]
    for pupil in players:
        await pupil.arrive(server)
    await asyncio.sleep(5)  # the workers load the opponents
    crowds = {"alone": [], "tournaments": [tournaments] * CROWD, "reviews": [reviews] * CROWD}
    for title, tasks in (crowds | {"both": [tournaments, reviews] * (CROWD // 2)}).items():
        await measure(server, players, title, tasks, seconds)


if __name__ == "__main__":
    with scratch() as folder, Server(folder / "home") as running:
        asyncio.run(main(running, float(sys.argv[1]) if sys.argv[1:] else 60))
