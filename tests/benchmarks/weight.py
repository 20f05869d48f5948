"""What a first visit and a reload send to the browser: `python -m tests.benchmarks.weight`."""

import psutil

from tests.benchmarks.scratch import scratch
from tests.support.chromium import LAPTOP, TABLE, chromium, idle, move, weigh
from tests.support.server import Server

PATHS = (
    "/",
    "/learn?game=football",
    "/learn?game=rows",
    "/learn?game=circle",
    "/play",
    "/rules?game=circle",
    "/strategy",
)
RESUMED = (
    ("a lesson", "/learn?game=football", '[data-move="9"]:enabled'),
    ("football", "/play?game=football", ".st-key-choice-opponent-random button"),
    ("rows", "/play?game=rows", ".st-key-choice-opponent-random button"),
)


def both_ways(page, address):
    """All the traffic on loopback, which must be idle otherwise; in brackets what the browser gets, unpacked."""
    before = psutil.net_io_counters(pernic=True)["lo"].bytes_sent
    unpacked = weigh(page, address)
    return f"{(psutil.net_io_counters(pernic=True)['lo'].bytes_sent - before) / 1e3:.0f} kB ({unpacked / 1e3:.0f})"


if __name__ == "__main__":
    with scratch() as folder, Server(folder / "home") as server, chromium() as browser:
        for path in PATHS:
            with browser.new_context(viewport=LAPTOP) as context:
                page = context.new_page()
                first, again = (both_ways(page, server.url + path) for _ in range(2))
                print(f"{path:22} first {first}, reload {again}", flush=True)
        for title, path, first_click in RESUMED:
            with browser.new_context(viewport=LAPTOP) as context:
                page = context.new_page()
                page.goto(server.url + path)
                page.locator(first_click).click()
                page.wait_for_selector(TABLE)
                if title != "a lesson":
                    move(page)
                idle(page)
                print(f"{title:22} reload {both_ways(page, page.url)}", flush=True)
