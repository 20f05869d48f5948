"""The main job, for any browser and any server: take a lesson, play each variant against `master`, reload."""

import json
import time

from engine.variants import VARIANTS
from tests.support.chromium import CARDS, CHOICES, ENDING, ROWS, TABLE
from tests.support.server import eventually

PATIENCE = 300  # seconds; a first start compiles and solves
MOVES = 4  # before a reload, and again after it
BOARD = f"{TABLE} .main-svg"
NEXT_DEAL = '[data-tool="deal"]'
OFFERS = (CHOICES, ROWS, CARDS, NEXT_DEAL)
DOUBLE_CLICK = 0.55  # seconds within which a browser may take a second click for half of a double one

LISTEN = """
window.faults = []
addEventListener("error", (event) => faults.push(event.message))
addEventListener("unhandledrejection", (event) => faults.push(String(event.reason)))
"""
FAULTS = """
const shown = document.querySelectorAll("[data-testid=stException], [data-testid=stAlertContentError]")
const words = document.body.innerText.match(/BidiComponent Error.*/g)
return [...(window.faults ?? []), ...[...shown].map((each) => each.innerText), ...(words ?? [])]
"""
IDLE = """return !!document.querySelector("html[data-page] [data-test-script-state=notRunning]")"""
REST = """document.querySelector(".picture")?.click()"""
DECISION = f"""
{REST}
const offers = [...document.querySelectorAll({json.dumps(", ".join((*OFFERS, ENDING)))})]
const names = offers.map((button) => button.dataset.move ?? button.dataset.tool)
return names.length ? [document.querySelector(".card-table").dataset.decision, ...names] : null
"""


class Visitor:
    """Somebody at a browser, who stops at the first error on a page."""

    def __init__(self, driver, server):
        self.driver, self.server = driver, server
        self.clicked = 0

    def wait(self, holds):
        """Until the app has stopped running, and this holds."""

        def ready():
            found = holds() and self.driver.run(IDLE) and holds()
            faults = self.driver.run(FAULTS)
            assert not faults, faults
            return found

        return eventually(ready, PATIENCE)

    def texts(self, selector):
        return self.driver.run(f"return [...document.querySelectorAll({selector!r})].map((each) => each.textContent)")

    def see(self, selector, words=""):
        self.wait(lambda: any(words in text for text in self.texts(selector)))

    def click(self, selector):
        self.see(selector)
        time.sleep(max(0, self.clicked + DOUBLE_CLICK - time.monotonic()))
        self.driver.click(selector)
        self.clicked = time.monotonic()

    def open(self, path):
        self.driver.open(self.server.url + path)
        self.driver.run(LISTEN)

    def reload(self):
        self.driver.reload()
        self.driver.run(LISTEN)

    def arrive(self):
        self.open(self.server.owner_link.removeprefix(self.server.url) + "&lang=en")
        self.see(".cover")

    def decision(self):
        """The decision on the board once it is at rest, and the buttons on offer."""
        self.see(BOARD)
        return self.wait(lambda: self.driver.run(DECISION))

    def move(self):
        before = self.decision()
        self.click(next(filter(self.texts, OFFERS)))
        self.wait(lambda: (now := self.driver.run(DECISION)) and now[0] != before[0])

    def take_a_hint(self):
        self.click('[data-tool="hint"]')
        self.see(".hint .meter")


def take_a_lesson(visitor):
    visitor.open("/learn?game=football&course=full")
    visitor.see(BOARD)
    visitor.click('[data-move="9"]:enabled')
    visitor.see(".card-table", "Your 9 beats the 7")
    visitor.see(".tally", "1 of ")
    visitor.reload()
    visitor.see(".tally", "1 of ")
    visitor.see(BOARD)


def play(visitor, variant):
    """Some moves against the strongest opponent, with a reload and a hint among them."""
    visitor.open(f"/play?game={variant}")
    visitor.click(".st-key-choice-opponent-master button")
    for _ in range(MOVES):
        visitor.move()
    before = visitor.decision()
    visitor.reload()
    assert visitor.decision() == before
    visitor.take_a_hint()
    for _ in range(MOVES):
        if not visitor.texts(ENDING):  # a race can be short
            visitor.move()


def finish(visitor, variant):
    visitor.open(f"/play?game={variant}")
    visitor.decision()
    while not visitor.texts(ENDING):
        visitor.move()
    visitor.see(".sheet.totals")


def main_job(visitor):
    """It ends at the table of a finished game of football."""
    visitor.arrive()
    take_a_lesson(visitor)
    for variant in VARIANTS:
        play(visitor, variant)
    finish(visitor, "football")
    log = visitor.server.log.read_text("utf-8")
    assert "Traceback" not in log, log
