"""From the last card to its showing on three devices, in Chromium: `python -m tests.benchmarks.together`."""

import os

from engine.games.rows import Rows
from pages.app.gate import COOKIE
from tests.benchmarks.scratch import median_and_p95, scratch
from tests.support.chromium import CARDS, LAPTOP, PHONE, TABLE, chromium, idle, move, skip
from tests.support.gathering import enrolled, started
from tests.support.server import Server

TURNS = 20
# The times of a click and of the frame after the table has been drawn anew, on a clock that all pages share.
WATCH = """() => {
  addEventListener("click", () => (window.clicked = Date.now()), true)
  const drawn = () => requestAnimationFrame(() => setTimeout(() => (window.drawn ??= Date.now())))
  new MutationObserver(drawn).observe(document.querySelector(".card-table"), { attributeFilter: ["data-decision"] })
}"""


def reveal(pages):
    """The seconds until the slowest screen has the cards."""
    until_all_hold_cards(pages)
    for page in pages[1:]:
        move(page)
    for page in pages:
        page.wait_for_timeout(200)
        page.evaluate("window.drawn = null")
    pages[0].locator(CARDS).last.click()
    pages[0].wait_for_timeout(500)
    return (max(page.evaluate("window.drawn") for page in pages) - pages[0].evaluate("window.clicked")) / 1000


def until_all_hold_cards(pages):
    while not all(page.locator(CARDS).count() for page in pages):
        for page in pages:
            skip(page)
            page.evaluate("document.querySelector('.rows button:enabled, [data-tool=deal]')?.click()")
            page.wait_for_timeout(100)
    for page in pages:
        skip(page)


if __name__ == "__main__":
    with scratch() as folder:
        os.environ["PITCH_AND_ROWS_HOME"] = str(folder / "home")
        players = enrolled("Anna", "Bence", "Csilla")
        table = started(Rows(deals=3), players)
        with Server(folder / "home") as server, chromium() as browser:
            pages = [browser.new_page(viewport=size) for size in (LAPTOP, PHONE, PHONE)]
            for page, player in zip(pages, players, strict=True):
                page.context.add_cookies([{"name": COOKIE, "value": player.browser, "url": server.url}])
                page.goto(f"{server.url}/play?table={table.id}")
                page.wait_for_selector(TABLE)
                idle(page)
                page.evaluate(WATCH)
            pages[0].wait_for_timeout(10_000)  # the workers load
            times = [reveal(pages) for _ in range(TURNS)]
    median, p95 = median_and_p95(times)
    print(f"{TURNS} turns, to the slowest of three screens: median {1000 * median:.0f} ms, p95 {1000 * p95:.0f} ms")
