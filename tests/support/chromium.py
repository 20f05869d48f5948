"""The system's Chromium, and what a user does in it."""

import os
import shutil
from contextlib import contextmanager

from playwright.sync_api import sync_playwright

NAMES = (os.environ.get("CHROMIUM", "chromium"), "chromium-browser", "google-chrome")
CHROMIUM = next(filter(None, map(shutil.which, NAMES)), None)
LAPTOP, PHONE = {"width": 1280, "height": 720}, {"width": 390, "height": 844}
CARDS = '[class*="st-key-card-"] button:enabled'
CHOICES = '[class*="st-key-choice-"] button:enabled'
CORNER = {"x": 10, "y": 20}  # the part of a card that its neighbour never covers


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
    page.wait_for_selector(".stage[data-drawn]")
    idle(page)
    return page


def move(page):
    """Make the first move on offer, and wait until the table has moved on."""
    choice = page.locator(CHOICES).count()
    button = page.locator(CHOICES if choice else CARDS).first.element_handle()
    button.click(position=None if choice else CORNER)
    page.wait_for_function("button => !button.isConnected || button.disabled", arg=button)
    page.wait_for_selector('[data-test-script-state="notRunning"]')
    page.wait_for_selector(f"{CARDS}, {CHOICES}")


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
    page.wait_for_function("!document.querySelector('.stage:not([data-drawn])')")
    idle(page)
    devtools.detach()
    return round(sum(sizes))
