"""Click to paint in Chromium, beside a bare button: `python -m tests.benchmarks.clicks [WORD...]`.

Words choose the lines whose names hold them; CLICKS sets the clicks a line.
A bare button is clicked after every timed click, so both see the same machine.
"""

import os
import sys
from contextlib import contextmanager
from functools import partial
from itertools import cycle

from engine.games.football import Football
from engine.games.rows import Rows
from engine.lessons.progress import write
from engine.lessons.study import Study
from engine.store.player_store import PlayerStore
from engine.store.rows import new_id
from engine.tables.sitting import PERSON, Seats, Sitting
from engine.variants import variant_of
from pages.app.gate import COOKIE
from tests.benchmarks.scratch import empty_app, median_and_p95, scratch
from tests.benchmarks.stopwatch import time_click
from tests.support.chromium import CARDS, LAPTOP, TABLE, chromium, idle, next_button, press, skip, tool
from tests.support.games import COURSES, USUAL_GAMES, random_match
from tests.support.server import Server

CLICKS = int(os.environ.get("CLICKS", 20))


class Bench:
    def __init__(self, browser, server):
        self.browser, self.server, self.store = browser, server, PlayerStore(new_id())

    @contextmanager
    def page(self, path):
        with self.browser.new_context(viewport=LAPTOP, locale="en") as context:
            context.add_cookies([{"name": COOKIE, "value": self.store.player, "url": self.server.url}])
            page = context.new_page()
            page.goto(self.server.url + path)
            page.wait_for_selector(TABLE)
            idle(page)
            page.wait_for_timeout(1500)
            yield page

    def seat(self, game, opponent="master", moves=0):
        seats = Seats((PERSON, *[opponent] * (game.seats - 1)), 1)
        return self.store.add(Sitting(random_match(game, 1, moves), seats))


def next_card(page):
    """Make any other move that is due, until a card is."""
    while True:
        button = next_button(page) or tool(page, "rematch")
        if cards := page.locator(CARDS).count():
            return page.locator(CARDS).nth(cards // 2)
        press(page, button)


def cards(game, bench):
    bench.seat(game)
    with bench.page(f"/play?game={variant_of(game).name}") as page:
        while True:
            yield time_click(page, next_card(page))


def undos(bench):
    while True:
        bench.seat(Rows(), moves=45)
        with bench.page("/play?game=rows") as page:
            while tool(page, "undo").is_enabled():
                yield time_click(page, tool(page, "undo"))


def lesson_steps(bench):
    """The last ten cells of the longest course, over and over."""
    variant = max(COURSES, key=lambda name: len(COURSES[name].cells))
    study = Study.resume(COURSES[variant], None, 1)
    while sum(not study.solved(cell) for cell in study.course.cells.values()) > 10:
        study = study.open(study.upcoming) if study.solved(study.cell) else study.answer(right_answer(study).key)
    while True:
        bench.store.set_note(f"course:{variant}", write(study.progress))
        with bench.page(f"/learn?game={variant}&course=full") as page:
            while (now := Study.resume(COURSES[variant], bench.store.note(f"course:{variant}"), 1)).upcoming:
                answer = page.locator(f'[data-cell="{now.cell.name}"]').locator("xpath=ancestor::*[@data-decision]")
                answer = answer.locator(f'[data-move="{right_answer(now).key}"]:enabled')
                answer.wait_for(state="attached")
                skip(page)
                page.wait_for_timeout(300)
                page.mouse.wheel(0, 1)  # takes the scrolling over, so that the button stays under the pointer
                yield time_click(page, answer)


def right_answer(study):
    return study.attempt(study.cell).decision.right[0]


def review_moves(game, bench):
    stored = bench.seat(game, moves=10**6)
    with bench.page(f"/review?match={stored.id}") as page:
        for way in cycle(("later", "earlier")):
            while tool(page, way).is_enabled():
                yield time_click(page, tool(page, way))


LINES = {f"card: {variant}": partial(cards, game) for variant, game in USUAL_GAMES.items()} | {
    "card: rows, ten players": partial(cards, Rows(players=10)),
    "card: rows, ten in turn": partial(cards, Rows(players=10, in_turn=True)),
    "lesson step": lesson_steps,
    "undo": undos,
    "review move: football": partial(review_moves, Football()),
    "review move: circle": partial(review_moves, USUAL_GAMES["circle"]),
}


def compare(browser, server, empty, lines):
    bare = browser.new_page(viewport=LAPTOP)
    bare.goto(empty.url)
    print("| click | median | p95 | bare button, median / p95 |")
    for name, line in lines.items():
        clicks, ours, theirs = line(Bench(browser, server)), [], []
        next(clicks)
        for _ in range(CLICKS):
            ours.append(next(clicks))
            theirs.append(time_click(bare, bare.locator(".stButton button"), ".stText", rest=600))
        clicks.close()
        units = median_and_p95(theirs)
        cells = (f"{ms:.0f} ms, {ms / unit:.1f}×" for ms, unit in zip(median_and_p95(ours), units, strict=True))
        print(f"| {name} | {' | '.join(cells)} | {units[0]:.0f} / {units[1]:.0f} ms |", flush=True)


if __name__ == "__main__":
    chosen = {
        name: line for name, line in LINES.items() if not sys.argv[1:] or any(word in name for word in sys.argv[1:])
    }
    with scratch() as folder, Server(folder / "home") as server, empty_app(folder) as empty, chromium() as browser:
        compare(browser, server, empty, chosen)
