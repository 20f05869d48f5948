"""From the command to a usable Home, beside the empty app: `python -m tests.benchmarks.start`."""

import os
import statistics
import time

from tests.benchmarks.scratch import empty_app, scratch
from tests.support.chromium import LAPTOP, chromium
from tests.support.server import Server

ROUNDS = 9
STYLED_HOME = """() => {
  const shelf = document.querySelector('.st-key-shelf')
  return shelf?.querySelectorAll('a').length == 5 && getComputedStyle(shelf).display == 'grid'
}"""
BUTTON = "() => document.querySelector('.stButton button')"


def cold_start(browser, server, usable):
    with browser.new_context(viewport=LAPTOP) as context:
        page, began = context.new_page(), time.perf_counter()
        with server:
            page.goto(server.url, wait_until="commit")
            page.wait_for_function(usable)
            return time.perf_counter() - began


if __name__ == "__main__":
    with scratch() as folder, chromium() as browser:
        times, cache = {"empty app": [], "Home": [], "Home, first start ever": []}, os.environ["PITCH_AND_ROWS_CACHE"]
        for number in range(ROUNDS):
            times["empty app"].append(cold_start(browser, empty_app(folder), BUTTON))
            os.environ["PITCH_AND_ROWS_CACHE"] = cache
            times["Home"].append(cold_start(browser, Server(folder / "home"), STYLED_HOME))
            os.environ["PITCH_AND_ROWS_CACHE"] = str(folder / f"cache{number}")
            times["Home, first start ever"].append(cold_start(browser, Server(folder / f"new{number}"), STYLED_HOME))
    for name, seconds in times.items():
        median = statistics.median(seconds)
        print(f"{name:24} {median:.2f} s  {median / statistics.median(times['empty app']):.2f}×")
