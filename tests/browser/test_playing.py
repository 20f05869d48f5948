import json
import re
import sys

import pytest
from playwright.sync_api import expect

from engine import record
from engine.games.circle import Circle
from engine.games.football import Football
from engine.games.rows import Rows
from engine.variants import VARIANTS
from tests.support.chromium import CARDS, CHOICES, CORNER, begin, idle, move, overflows
from tests.support.games import random_match
from tests.support.server import ROOT, Server


def open_file(visit, match, **settings):
    page = visit("/play", **settings)
    page.get_by_text("Open a saved game").click()
    data = json.dumps(record.write(match)).encode()
    page.locator("input[type=file]").set_input_files({"name": "a.json", "mimeType": "application/json", "buffer": data})
    page.wait_for_selector(".stage[data-drawn]")
    idle(page)
    return page


def in_view(page, selector):
    return page.locator(selector).evaluate_all("all => all.every(e => e.getBoundingClientRect().bottom <= innerHeight)")


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_game_is_played_to_its_end_on_one_board_that_fits_the_screen(visit, variant):
    page = begin(visit, variant)
    plot = page.locator(".stage .js-plotly-plot").element_handle()
    while not page.locator(".ending").count():
        assert in_view(page, f".stage, {CARDS}, {CHOICES}")
        move(page)
    assert plot.evaluate("plot => plot.isConnected")
    expect(page.locator(".sheet.totals")).to_be_visible()
    expect(page.locator(".stage .board")).to_have_attribute("aria-label", re.compile(r"\w+"))


@pytest.mark.parametrize(
    "game", [Football(), Rows(players=10), Circle(players=2), Circle(6, matchsticks=True)], ids=str
)
def test_nothing_overflows_a_phone(visit, game):
    page = open_file(visit, random_match(game, 1, 0), phone=True)
    move(page)
    assert not overflows(page)
    assert page.locator('[class*="st-key-card-"] button[kind=secondary]').first.bounding_box()["width"] >= 44


@pytest.mark.parametrize("delay", [0, 150])
def test_a_double_click_plays_one_card_even_at_half_time(visit, delay):
    page = open_file(visit, random_match(Football(), 1, 12))
    page.locator(CARDS).dblclick(position=CORNER, delay=delay)
    idle(page)
    expect(page.locator(CARDS)).to_have_count(13)


def test_a_game_is_played_by_keyboard(visit):
    page = begin(visit)
    page.locator(CARDS).first.focus()
    for left in (12, 11, 10):
        page.keyboard.press("ArrowRight")
        page.keyboard.press("Enter")
        expect(page.locator(CARDS)).to_have_count(left)
        idle(page)
        expect(page.locator(f"{CARDS}:focus")).to_have_count(1)


def test_a_turn_can_be_stepped_through_again(visit):
    page = begin(visit, "circle", reduced_motion="reduce")
    move(page)
    page.wait_for_selector(".stage[data-resting=true]")
    for _ in range(6):
        page.get_by_role("button", name="Step back").click(force=True)
    expect(page.locator(".caption p")).to_contain_text("The cards turn over")
    assert page.evaluate("document.querySelector('.stage').getAnimations({subtree: true}).length") == 0


def test_the_download_replays(visit):
    page = begin(visit, "rows")
    move(page)
    with page.expect_download() as download:
        page.get_by_role("link", name="Download this game").click()
    assert record.load(download.value.path().read_bytes()).steps


def test_the_language_follows_the_browser_then_the_link_then_the_switch(visit, server):
    page = begin(visit, locale="hu-HU")
    move(page)
    expect(page.get_by_role("button", name="D", exact=True)).to_be_visible()
    page.goto(f"{server.url}/play?lang=en")
    expect(page.get_by_role("button", name="Q", exact=True)).to_be_visible()
    page.get_by_role("button", name="Magyar").click()
    idle(page)
    page.reload()
    expect(page.get_by_role("button", name="Visszavonás")).to_be_visible()
    expect(page.locator(CARDS)).to_have_count(12)


def test_a_cold_deep_link_a_reload_and_a_killed_server_lose_nothing(visit, tmp_path):
    command = [
        sys.executable,
        "-m",
        "streamlit",
        "run",
        ROOT / "streamlit_app.py",
        "--server.headless=true",
        "--server.port={port}",
    ]
    with Server(tmp_path / "home", command) as server:
        page = begin(visit, at=server)
        move(page)
        page.get_by_role("link", name="Home").click()
        page.get_by_role("link", name="Carry on your Card Football").click()
        expect(page.locator(CARDS)).to_have_count(12)
        server.kill()
        server.start()
        page.wait_for_selector('[data-test-connection-state="CONNECTED"]')
        page.wait_for_timeout(2000)
        page.wait_for_selector('[data-test-connection-state="CONNECTED"]')
        move(page)
        page.reload()
        expect(page.locator(CARDS)).to_have_count(11)
        assert "Traceback" not in server.log.read_text()
