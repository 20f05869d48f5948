"""The system's Chromium, and what a user does in it."""

import os
import shutil
from contextlib import contextmanager

from playwright.sync_api import expect, sync_playwright

NAMES = (os.environ.get("CHROMIUM", "chromium"), "chromium-browser", "google-chrome")
CHROMIUM = next(filter(None, map(shutil.which, NAMES)), None)
LAPTOP, PHONE = {"width": 1280, "height": 720}, {"width": 390, "height": 844}
CARDS = ".hand button:enabled"
ROWS = ".rows button:enabled"
CHOICES = ".choices button[data-move]:enabled"
TABLE = ".card-table[data-decision]"
ALERT = ".card-table .alerts p:not(:empty)"
ENDING = '.summary [data-tool="rematch"]'
DOUBLE_TAP = 400  # ms after which a tap or Enter is no longer the second half of the one before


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


def choice(page, move):
    return page.locator(f'[data-move="{move}"]:enabled')


def decision(page):
    return page.locator(TABLE).last.get_attribute("data-decision")


def skip(page):
    """Bring the board to rest, as a tap on it does."""
    page.evaluate("document.querySelectorAll('.picture').forEach(board => board.click())")


def press(page, button, how="click"):
    """Use a button of the table by "click", "tap" or "Enter", and wait until the table has moved on."""
    table = button.locator("xpath=ancestor::*[@data-decision]").element_handle()
    before = table.get_attribute("data-decision")
    if how != "click":
        page.wait_for_timeout(DOUBLE_TAP)
    if how == "Enter":
        button.wait_for()
        button.press(how)
    else:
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


def _other_pace(page):
    return "normal" if tool(page, "quick").get_attribute("aria-pressed") == "true" else "quick"


def drain(page):
    """Wait until the Play table has answered every press so far, by changing its pace after them."""
    pace = tool(page, _other_pace(page))
    pace.dispatch_event("click")
    expect(pace).to_have_attribute("aria-pressed", "true")


def reconnected(page):
    """Wait until the Play table answers again."""
    page.wait_for_function(
        """(pace) => {
          const button = document.querySelector(`[data-tool="${pace}"]`)
          button?.click()
          return button?.ariaPressed === "true"
        }""",
        arg=_other_pace(page),
        polling=250,
        timeout=90_000,
    )


def watch(page, expression):
    """Returns a function that gives each value that a JavaScript expression has had since now."""
    values = page.evaluate_handle(f"""() => {{
      const values = []
      const note = () => JSON.stringify({expression}) === JSON.stringify(values.at(-1)) || values.push({expression})
      new MutationObserver(note).observe(document.body, {{subtree: true, childList: true, attributes: true}})
      note()
      return values
    }}""")
    return values.json_value


def watch_alerts(page):
    return watch(page, "document.querySelector('.card-table .alerts').textContent")


def in_plain_view(locator):
    """Wait until all of it is on the screen, with nothing over it."""
    expect(locator).to_be_in_viewport(ratio=0.98)
    assert locator.evaluate("""(node) => {
      const {left, top, width, height} = node.getBoundingClientRect()
      node.style.pointerEvents = "auto"
      const hits = [0.15, 0.85].map((part) => document.elementFromPoint(left + width / 2, top + part * height))
      node.style.pointerEvents = ""
      return hits.every((hit) => node.contains(hit))
    }"""), f"something covers {locator}"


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
