"""Sixty pupils who move every three seconds, and their teacher: `python -m tests.benchmarks.classroom [MOVES]`."""

import asyncio
import os
import sys
import time
from itertools import cycle
from random import Random

from playwright.async_api import async_playwright

from engine.variants import VARIANTS
from tests.benchmarks.scratch import median_and_p95, scratch
from tests.support.chromium import CHROMIUM
from tests.support.gathering import enrolled, started
from tests.support.pupil import Pupil
from tests.support.server import ROOM, Server
from tests.support.tablemate import Tablemate

PAUSE = 3.0
TABLES = {"football": 5, "race": 5, "rows": 2, "circle": 2, "matchsticks": 2}  # full ones, with the usual options
ALONE = 16


def seat_class():
    """Each pupil, with the others at their table."""
    names, company = (f"Pupil {number}" for number in range(100)), {}
    for variant, count in TABLES.items():
        game = VARIANTS[variant].game
        for number in range(count):
            players = enrolled(*(next(names) for _ in range(game.seats)))
            table = started(game, players, seed=number)
            mates = [Tablemate(player, table.id, ROOM) for player in players]
            company |= {mate: [other for other in mates if other is not mate] for mate in mates}
    games = cycle((name, variant.ladder[rung]) for rung in (-1, 0, -2) for name, variant in VARIANTS.items())
    return company | {Pupil(*next(games), *enrolled(next(names)), ROOM): [] for _ in range(ALONE)}


async def teach(playwright, server):
    browser = await playwright.chromium.launch(executable_path=CHROMIUM, args=["--disable-background-networking"])
    page = await browser.new_page(locale="en-GB")
    await page.goto(server.owner_link)
    await page.goto(server.url + "/classroom")
    await page.locator(".st-key-open-room button").click()
    await page.wait_for_selector(".invitation")
    await page.get_by_role("radio", name="Pupils").click()
    await page.wait_for_selector(".glance")
    return page


async def lesson(server, company, moves):
    shared, alone, replies, memory = [], [], [], []

    async def lone_move(pupil, rng):
        await pupil.press(rng)
        await pupil.until_confirmed()

    async def shared_move(mate, rng):
        position, name = mate.position, rng.choice(mate.table.ways_on)
        await mate.press_on(name)
        await mate.until_confirmed()
        if mate.position != position or not (mate.table.ways_on or name == "rematch"):  # or only its own screen moved
            for other in company[mate]:
                await other.until(lambda other=other: other.shows_move(mate, position))

    async def play(number, pupil):
        rng = Random(number)
        await asyncio.sleep(rng.uniform(0, PAUSE))
        while True:
            await pupil.until_due()
            began = time.perf_counter()
            await (shared_move if company[pupil] else lone_move)(pupil, rng)
            (shared if company[pupil] else alone).append(time.perf_counter() - began)
            if not company[pupil]:
                await pupil.until_due()
                replies.append(time.perf_counter() - began)
            pause = PAUSE * rng.uniform(0.7, 1.15)  # the rest goes on waiting for the others
            await asyncio.sleep(max(0, began + pause - time.perf_counter()))

    async with async_playwright() as playwright:
        page, bells = await teach(playwright, server), []
        for pupil in company:
            await pupil.arrive(server)
            bells.append(await pupil.connect(server, pupil.bell, max_queue=None))
        await asyncio.sleep(15)  # the teacher explains, and the opponents load
        async with asyncio.TaskGroup() as tasks:
            began, playing = time.perf_counter(), [tasks.create_task(play(*each)) for each in enumerate(company)]
            for tenth in range(1, 11):
                while len(shared) + len(alone) < moves * tenth / 10:
                    await asyncio.sleep(0.1)
                whole = await asyncio.to_thread(server.megabytes)
                memory.append(f"{whole:.0f} ({server.megabytes(workers=False):.0f})")
            seconds = time.perf_counter() - began
            for task in playing:
                task.cancel()
        assert "Pupil 59" in await page.locator(".stMain").inner_text()
    print(f"{len(company)} pupils, a move each every {seconds * len(company) / (len(shared) + len(alone)):.1f} s")
    times = {"at shared tables, to every screen": shared, "alone": alone, "alone, with the bots' replies": replies}
    for kind, taken in times.items():
        median, p95 = median_and_p95(taken)
        print(f"{len(taken)} moves {kind}: median {median * 1000:.0f} ms, p95 {p95 * 1000:.0f} ms")
    print("MB of all processes (of the server), at each tenth:", *memory)
    print("errors:", sum(len(pupil.errors) for pupil in company) + server.log.read_text().count("Traceback"))


if __name__ == "__main__":
    with scratch() as folder:
        os.environ["PITCH_AND_ROWS_HOME"] = str(folder / "home")
        pupils = seat_class()
        with Server(folder / "home") as running:
            asyncio.run(lesson(running, pupils, int(sys.argv[1]) if sys.argv[1:] else 10_000))
