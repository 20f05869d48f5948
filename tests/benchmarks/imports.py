"""A large player file through the browser, while others play: `python -m tests.benchmarks.imports [MEGABYTES]`."""

import asyncio
import json
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from itertools import cycle

from engine.tables.sitting import PERSON, Seats, Sitting
from engine.variants import VARIANTS
from tests.benchmarks.crowd import moves
from tests.benchmarks.scratch import median_and_p95, scratch
from tests.support.chromium import chromium, idle
from tests.support.games import USUAL_GAMES, random_match
from tests.support.pupil import Pupil
from tests.support.server import Server


def write_player(path, megabytes):
    sittings = (
        Sitting(random_match(game, seed), Seats((PERSON, *["random"] * (game.seats - 1)), seed))
        for seed in range(40)
        for game in USUAL_GAMES.values()
    )
    games, size = [], 0
    for number, saved in enumerate(cycle([sitting.write() for sitting in sittings])):
        games.append(json.dumps({"played": 1.7e9 + number, "current": False, "game": saved}))
        if (size := size + len(games[-1]) + 1) > megabytes * 1e6:
            break
    path.write_text(f'{{"player_format": 1, "name": "Big", "notes": {{}}, "games": [{",".join(games)}]}}')
    return len(games)


def carry_in_and_out(url, path):
    with chromium() as browser:
        page = browser.new_page(locale="en")
        page.set_default_timeout(900_000)
        page.goto(f"{url}/players")
        idle(page)
        began = time.perf_counter()
        page.locator("input[type=file]").set_input_files(path)
        page.get_by_text("Importing the games").wait_for()
        page.get_by_text("has been imported").wait_for()
        imported = time.perf_counter()
        with page.expect_download() as download:
            page.get_by_role("link", name="Export").click()
        games = len(json.loads(download.value.path().read_bytes())["games"])
        return imported - began, time.perf_counter() - imported, games


async def main(server, path):
    players, times, memory = [Pupil(variant, "master") for variant in VARIANTS], [], []
    for pupil in players:
        await pupil.arrive(server)
    await asyncio.gather(*(moves(pupil, [], time.monotonic() + 30) for pupil in players))
    before = server.megabytes()
    playing = [asyncio.create_task(moves(pupil, times, float("inf"))) for pupil in players]
    with ProcessPoolExecutor(1) as elsewhere:
        carrying = asyncio.wrap_future(elsewhere.submit(carry_in_and_out, server.url, path))
        while not carrying.done():
            memory.append(await asyncio.to_thread(server.megabytes))
            await asyncio.sleep(0.2)
    assert not any(task.done() for task in playing)
    median, p95 = median_and_p95(times)
    print("imported in {:.0f} s, exported in {:.0f} s with {} games".format(*carrying.result()))
    print(f"memory grew by at most {max(memory) - before:.0f} MB")
    print(f"other players' moves: median {median * 1000:.0f} ms, p95 {p95 * 1000:.0f} ms, worst {max(times):.2f} s")


if __name__ == "__main__":
    with scratch() as folder, Server(folder / "home") as running:
        file = folder / "player.json"
        print(write_player(file, float(sys.argv[1]) if sys.argv[1:] else 99), "games", flush=True)
        asyncio.run(main(running, file))
