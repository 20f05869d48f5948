"""Every page, at both sizes, in both themes and both languages."""

import pytest
from axe_playwright_python.sync_playwright import Axe

from tests.support.chromium import CARDS, TABLE, idle, move, overflows, tool

pytestmark = pytest.mark.thorough

PATHS = (
    "/",
    "/learn",
    "/learn?game=rows",
    "/rules?game=matchsticks",
    "/play?game=circle",
    "/review",
    "/practice?game=rows",
    "/strategy",
    "/players",
    "/position?game=rows&in_turn=true&row1=12+x",
    "/position?game=matchsticks&row1=2D&row2=4H&row3=5H&row4=6S&row5=9H&row6=10C&row7=JS&row8=QC&hand1=2S+5D",
)
# Streamlit's own chrome and inputs are not ours to mend. A board is one image with a text equivalent.
NOT_OURS = [
    ['[data-testid="stSidebar"]'],
    ['[data-testid="stHeader"]'],
    ['[data-testid="stFileUploaderDropzone"]'],
    [".js-plotly-plot"],
]


def faults(page):
    found = Axe().run(page, context={"include": [[".stMain"]], "exclude": NOT_OURS}).response["violations"]
    return [(page.url, fault["id"], node["html"][:200]) for fault in found for node in fault["nodes"]]


@pytest.mark.parametrize(("phone", "scheme", "locale"), [(False, "light", "en-GB"), (True, "dark", "hu-HU")])
def test_nothing_overflows_and_axe_finds_nothing(visit, server, phone, scheme, locale):
    page, found = visit(phone=phone, color_scheme=scheme, locale=locale, reduced_motion="reduce"), []
    for path in PATHS:
        page.goto(server.url + path)
        page.wait_for_selector("h1")
        idle(page)
        found += faults(page) + [path] * overflows(page)
        if path.startswith("/play?"):
            page.locator(".st-key-choice-opponent-random button").click()
            page.wait_for_selector(TABLE)
            move(page)
            while not page.locator(CARDS).count():
                move(page)
            tool(page, "hint").click()
            page.wait_for_selector(".hint", state="attached")
            if phone:
                found += faults(page)
                tool(page, "more").click()
            page.wait_for_selector(".hint")
            idle(page)
            found += faults(page) + [path] * overflows(page)
    assert not found, "\n".join(map(str, found))


def test_axe_finds_nothing_once_a_puzzle_or_a_quick_step_is_answered(visit, server):
    page, found = visit(phone=True, reduced_motion="reduce"), []
    for path, verdict in (("/practice?game=football", ".outcome"), ("/learn?game=rows", ".verdict")):
        page.goto(server.url + path)
        page.wait_for_selector(TABLE)
        found += faults(page)
        move(page)
        page.wait_for_selector(verdict)
        idle(page)
        found += faults(page)
    assert not found, "\n".join(map(str, found))


def test_a_projector_gets_a_larger_page(visit):
    page = visit(viewport={"width": 1920, "height": 1080})
    page.wait_for_function("document.querySelector('.st-key-hero').offsetWidth > 1500")
    assert not overflows(page)
