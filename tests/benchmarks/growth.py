"""Whether anything slows as it grows: `python -m tests.benchmarks.growth`."""

import json
import statistics
import subprocess
import sys
import time
from itertools import cycle

from engine import record
from engine.games.football import Football
from engine.games.rows import Rows
from engine.tables.sitting import PERSON, Seats, Sitting
from tests.benchmarks.clicks import Bench, next_card
from tests.benchmarks.scratch import scratch
from tests.benchmarks.stopwatch import time_click
from tests.support.chromium import chromium
from tests.support.games import USUAL_GAMES, random_match
from tests.support.server import Server

LONG_GAME = Rows(players=10, deals=10, in_turn=True)
PAGES = {"Learn": ".to-learn", "Rules": ".sandbox", "Review": ".note", "Home": ".cover", "Play": ".card-table.play"}
MATCHES = [random_match(game, seed) for seed in range(20) for game in USUAL_GAMES.values()]


def card_clicks(bench, moves=0):
    bench.seat(LONG_GAME, "greedy", moves)
    with bench.page("/play?game=rows") as page:
        while True:
            yield time_click(page, next_card(page))


def page_changes(bench):
    bench.seat(Football())
    with bench.page("/play") as page:
        for name, mark in cycle(PAGES.items()):
            yield time_click(page, page.locator("header").get_by_role("link", name=name, exact=True), mark)


def with_history(bench, games):
    for number in range(games):
        match = MATCHES[number % len(MATCHES)]
        bench.store.add(Sitting(match, Seats((PERSON, *["random"] * (match.game.seats - 1)), 1)), current=False)
    return bench


def report(name, small, large, rounds):
    """Take turns between the two, so that both see the same machine."""
    pairs = [(next(small), next(large)) for _ in range(rounds)]
    small.close()
    large.close()
    few, many = map(statistics.median, zip(*pairs, strict=True))
    print(f"{name:52} {many:6.1f} / {few:6.1f} ms  {many / few:.2f}×", flush=True)


def replays(folder, count):
    files = [folder / f"{number}.json" for number in range(count)]
    for number, file in enumerate(files):
        file.write_text(json.dumps(record.write(MATCHES[number % len(MATCHES)])))
    while True:
        began = time.perf_counter()
        subprocess.run(
            [sys.executable, "-m", "engine.command", "replay", "--json", *files],
            check=True,
            capture_output=True,
        )
        yield (time.perf_counter() - began) * 1000 / count


if __name__ == "__main__":
    with scratch() as folder:
        report("replay, a file: 1,000 files against 100", replays(folder, 100), replays(folder, 1000), 5)
        with Server(folder / "home") as server, chromium() as browser:
            new, old = Bench(browser, server), with_history(Bench(browser, server), 2000)
            report(
                "a card: from move 400 against from move 1",
                card_clicks(new),
                card_clicks(Bench(browser, server), 400),
                15,
            )
            report("a card: 2,000 finished games against none", card_clicks(new), card_clicks(old), 15)
            report("a page change: 2,000 finished games against none", page_changes(new), page_changes(old), 25)
