"""The main job, for any browser and any server: take a lesson, play each variant against `master`, reload."""

import json

from engine.variants import VARIANTS
from tests.support.chromium import CARDS, CHOICES
from tests.support.server import eventually

PATIENCE = 300  # seconds; a first start compiles and solves
MOVES = 4  # before a reload, and again after it
BOARD = ".stage[data-drawn] .main-svg"
OFFERS = f"{CARDS}, {CHOICES}"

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
DECISION = f"""
const offers = [...document.querySelectorAll({json.dumps(OFFERS)})]
const keys = offers.map((button) => button.closest("[class*=st-key-]").className.match(/st-key-\\S+/)[0])
return keys.length ? [document.querySelector(".stage")?.dataset.turn ?? "", ...keys] : null
"""


class Visitor:
    """Somebody at a browser, who stops at the first error on a page."""

    def __init__(self, driver, server):
        self.driver, self.server = driver, server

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
        self.driver.click(selector)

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
        """The turn on the board, and the buttons on offer."""
        self.see(BOARD)
        return self.wait(lambda: self.driver.run(DECISION))

    def move(self):
        before = self.decision()
        self.click(CHOICES if self.texts(CHOICES) else CARDS)
        self.wait(lambda: (now := self.driver.run(DECISION)) and now[1:] != before[1:])


def take_a_lesson(visitor):
    visitor.open("/learn?game=football")
    visitor.see(BOARD)
    visitor.click('[class*="st-key-card-9-"] button')
    visitor.see(".stage", "Your 9 beats the 7")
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
    visitor.click(".st-key-hint button")
    visitor.see(".hint .meter")
    for _ in range(MOVES):
        if not visitor.texts(".ending"):  # a race can be short
            visitor.move()


def finish(visitor, variant):
    visitor.open(f"/play?game={variant}")
    visitor.decision()
    while not visitor.texts(".ending"):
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
