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
from tests.support.chromium import CARDS, CHOICES, LAPTOP, chromium, idle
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
            idle(page)
            page.wait_for_timeout(1500)
            yield page

    def seat(self, game, opponent="master", moves=0):
        seats = Seats((PERSON, *[opponent] * (game.seats - 1)), 1)
        return self.store.add(Sitting(random_match(game, 1, moves), seats))


def next_card(page):
    """Make any other move that is due, until a card is."""
    while page.wait_for_selector(f"{CARDS}, {CHOICES}") and page.locator(CHOICES).count():
        page.locator(CHOICES).first.click()
        idle(page)
    return page.locator(CARDS).nth(page.locator(CARDS).count() // 2)


def cards(game, bench):
    bench.seat(game)
    with bench.page(f"/play?game={variant_of(game).name}") as page:
        while True:
            yield time_click(page, next_card(page), ".stage")


def hints(variant, bench):
    bench.seat(USUAL_GAMES[variant])
    with bench.page(f"/play?game={variant}") as page:
        while True:
            next_card(page)
            yield time_click(page, page.locator(".st-key-hint button"), ".hint")
            next_card(page).click()
            idle(page)


def undos(bench):
    bench.seat(Rows(), moves=45)
    with bench.page("/play?game=rows") as page:
        while True:
            yield time_click(page, page.locator(".st-key-undo button"), ".stage")


def lesson_steps(bench):
    """The last ten cells of the longest course, over and over."""
    variant = max(COURSES, key=lambda name: len(COURSES[name].cells))
    study = Study.resume(COURSES[variant], None, 1)
    while sum(not study.solved(cell) for cell in study.course.cells.values()) > 10:
        study = study.open(study.upcoming) if study.solved(study.cell) else study.answer(right_answer(study).key)
    while True:
        bench.store.set_note(f"course:{variant}", write(study.progress))
        with bench.page(f"/learn?game={variant}") as page:
            while (now := Study.resume(COURSES[variant], bench.store.note(f"course:{variant}"), 1)).upcoming:
                answer, offered = right_answer(now), [choice for choice, _ in now.attempt(now.cell).decision.branches]
                key = f"card-{answer.card}-learn" if answer.card else f"choice-{offered.index(answer)}-"
                page.wait_for_timeout(300)
                page.mouse.wheel(0, 1)  # takes the scrolling over, so that the button stays under the pointer
                yield time_click(
                    page,
                    page.locator(f'[class*="st-key-{key}"] button'),
                    f".stage, .response, .prompt, {CARDS}",
                    rest=700,
                )


def right_answer(study):
    return study.attempt(study.cell).decision.right[0]


def review_moves(bench):
    stored = bench.seat(Football(), moves=26)
    with bench.page(f"/review?match={stored.id}") as page:
        while True:
            for way in ("later", "earlier"):
                while (button := page.locator(f".st-key-{way} button")).is_enabled():
                    yield time_click(page, button, ".stage")


def sliders(bench):
    with bench.page("/strategy?chapter=poker-face&part=hat") as page:
        slider = page.get_by_role("slider").first
        for key in cycle(("ArrowRight", "ArrowRight", "ArrowLeft", "ArrowLeft")):
            yield time_click(page, slider, '[class*="st-key-"] .stHtml', key=key)


def page_changes(bench):
    bench.seat(Football())
    with bench.page("/") as page:
        for name, mark in cycle(
            (("Play", ".log"), ("Learn", ".standing"), ("Rules", ".stage"), ("Review", ".note"), ("Home", ".cover"))
        ):
            yield time_click(page, page.locator("header").get_by_role("link", name=name, exact=True), mark)


LINES = {f"card: {variant}": partial(cards, game) for variant, game in USUAL_GAMES.items()} | {
    "card: rows, ten players": partial(cards, Rows(players=10)),
    "card: rows, ten in turn": partial(cards, Rows(players=10, in_turn=True)),
    "lesson step": lesson_steps,
    "hint: football": partial(hints, "football"),
    "hint: rows": partial(hints, "rows"),
    "undo": undos,
    "review move": review_moves,
    "strategy slider": sliders,
    "page change": page_changes,
}


def compare(browser, server, empty, lines):
    bare = browser.new_page(viewport=LAPTOP)
    bare.goto(empty.url)
    print("| click | answer, median | answer, p95 | whole page, median | bare button, median / p95 |")
    for name, line in lines.items():
        clicks, ours, theirs = line(Bench(browser, server)), [], []
        next(clicks)
        for _ in range(CLICKS):
            ours.append(next(clicks))
            theirs.append(time_click(bare, bare.locator(".stButton button"), ".stText", rest=600).answer)
        clicks.close()
        (median, p95), (whole, _) = map(median_and_p95, zip(*ours, strict=True))
        unit, unit_p95 = median_and_p95(theirs)
        cells = (f"{ms:.0f} ms, {ms / by:.1f}×" for ms, by in ((median, unit), (p95, unit_p95), (whole, unit)))
        print(f"| {name} | {' | '.join(cells)} | {unit:.0f} / {unit_p95:.0f} ms |", flush=True)


if __name__ == "__main__":
    chosen = {
        name: line for name, line in LINES.items() if not sys.argv[1:] or any(word in name for word in sys.argv[1:])
    }
    with scratch() as folder, Server(folder / "home") as server, empty_app(folder) as empty, chromium() as browser:
        compare(browser, server, empty, chosen)
