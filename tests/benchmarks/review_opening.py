"""From a click in the list of games to the table, and to the whole review.

python -m tests.benchmarks.review_opening
"""

import os
from statistics import median
from time import perf_counter

from engine import preparation
from engine.games.rows import Rows
from engine.store.player_store import PlayerStore
from engine.store.rows import new_id
from engine.tables.sitting import PERSON, Seats, Sitting
from pages.app.gate import COOKIE
from tests.benchmarks.scratch import scratch
from tests.support.chromium import chromium
from tests.support.games import USUAL_GAMES, random_match
from tests.support.server import Server

GAMES = USUAL_GAMES | {"rows, ten in turn": Rows(players=10, in_turn=True)}
REVIEWS = 5


def opening(page, url, store, game, seed):
    seats = Seats((PERSON, *["random"] * (game.seats - 1)), seed)
    stored = store.add(Sitting(random_match(game, seed), seats))
    page.goto(f"{url}/review")
    button = page.locator(f".st-key-past-{stored.id} button")
    button.hover()
    began = perf_counter()
    button.click()
    page.wait_for_selector("[data-decision]")
    table = perf_counter() - began
    page.wait_for_selector(".story")
    return table, perf_counter() - began


def main():
    with scratch() as folder, Server(folder / "home") as server, chromium() as browser:
        os.environ["PITCH_AND_ROWS_HOME"] = str(server.home)
        preparation.prepare_all()
        store, context = PlayerStore(new_id()), browser.new_context()
        context.add_cookies([{"name": COOKIE, "value": store.player, "url": server.url}])
        page = context.new_page()
        for title, game in GAMES.items():
            first, *rest = (opening(page, server.url, store, game, seed) for seed in range(1 + REVIEWS))
            table, whole = map(median, zip(*rest, strict=True))
            print(f"{title:18} table {table:.2f} s, whole {whole:.2f} s; the first one {first[1]:.2f} s")


if __name__ == "__main__":
    main()
