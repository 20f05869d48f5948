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
