"""The system's Chromium, and what a user does in it."""

import os
import shutil
from contextlib import contextmanager

from playwright.sync_api import sync_playwright

NAMES = (os.environ.get("CHROMIUM", "chromium"), "chromium-browser", "google-chrome")
CHROMIUM = next(filter(None, map(shutil.which, NAMES)), None)
LAPTOP, PHONE = {"width": 1280, "height": 720}, {"width": 390, "height": 844}
CARDS = ".hand button:enabled"
ROWS = ".rows button:enabled"
CHOICES = ".choices button[data-move]:enabled"
TABLE = ".card-table[data-decision]"


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=["--disable-background-networking"])


def idle(page):
    """Wait until the app has drawn a page and has stopped running."""
    page.wait_for_selector("html[data-page]", state="attached")
    for _ in range(2):
        page.wait_for_timeout(120)
        page.wait_for_selector('[data-test-script-state="notRunning"]')


def overflows(page):
    return page.evaluate(
        "[document.documentElement, document.querySelector('.stMain')].some(e => e.scrollWidth > e.clientWidth)"
    )


def begin(visit, variant="football", **settings):
    page = visit(f"/play?game={variant}", **settings)
    page.locator(".st-key-choice-opponent-random button").click()
    page.wait_for_selector(TABLE)
    idle(page)
    return page


def tool(page, name):
    return page.locator(f'[data-tool="{name}"]')


def decision(page):
    return page.locator(TABLE).last.get_attribute("data-decision")


def skip(page):
    """Bring the board to rest, as a tap on it does."""
    page.evaluate("document.querySelectorAll('.picture').forEach(board => board.click())")


def press(page, button, how="click"):
    """Click or tap a button of the table, and wait until the table has moved on."""
    table = button.locator("xpath=ancestor::*[@data-decision]").element_handle()
    before = table.get_attribute("data-decision")
    getattr(button, how)()
    page.wait_for_function(
        "([table, before]) => !table.isConnected || table.dataset.decision !== before", arg=[table, before]
    )


def next_button(page):
    """The first button that carries a match on; None at its end."""
    page.wait_for_function(f"""() => {{
      document.querySelector(".picture").click()
      return document.querySelector('{CARDS}, {ROWS}, {CHOICES}, .ways button')
    }}""")
    offered = (page.locator(selector) for selector in (CHOICES, ROWS, CARDS, '[data-tool="deal"]'))
    return next((buttons.first for buttons in offered if buttons.count()), None)


def move(page, how="click"):
    """Make the first move on offer."""
    press(page, next_button(page), how)


def weigh(page, address):
    """The bytes that a page costs: responses with their headers, and messages."""
    sizes, devtools = [], page.context.new_cdp_session(page)
    devtools.on("Network.loadingFinished", lambda event: sizes.append(event["encodedDataLength"]))
    devtools.on(
        "Network.webSocketFrameReceived", lambda event: sizes.append(len(event["response"]["payloadData"]) * 3 // 4)
    )
    devtools.send("Network.enable")
    page.reload() if page.url == address else page.goto(address)
    idle(page)
    page.wait_for_load_state("networkidle")
    page.wait_for_function("!document.querySelector('.card-table:not([data-decision])')")
    idle(page)
    devtools.detach()
    return round(sum(sizes))
