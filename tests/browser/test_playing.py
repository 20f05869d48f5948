"""Whole games, and what is kept of them."""

import json
import re
import sys

import pytest
from playwright.sync_api import expect

from engine import record
from engine.games.football import Football
from engine.variants import VARIANTS
from tests.support.chromium import CARDS, ENDING, TABLE, begin, idle, move, next_button, press, reconnected
from tests.support.games import USUAL_GAMES, random_match
from tests.support.marks import usually
from tests.support.server import ROOT, Server


def in_view(page, selector):
    return page.locator(selector).evaluate_all("all => all.every(e => e.getBoundingClientRect().bottom <= innerHeight)")


@pytest.mark.parametrize("variant", usually(VARIANTS, "circle"))
def test_a_game_is_played_to_its_end_on_one_board_that_fits_the_screen(sit, saved, variant):
    page = sit(random_match(USUAL_GAMES[variant], 1, 0))
    plot = page.locator(".card-table .js-plotly-plot").element_handle()
    while button := next_button(page):
        assert in_view(page, ".felt, .felt button")
        press(page, button)
    assert saved().match.outcome.over
    assert plot.evaluate("plot => plot.isConnected")
    expect(page.locator(ENDING)).to_be_in_viewport(ratio=1)
    expect(page.locator(".sheet.totals")).to_be_visible()
    expect(page.locator(".picture")).to_have_attribute("aria-label", re.compile(r"\w+"))


@pytest.mark.thorough
def test_an_opened_file_is_played_on(visit):
    page = visit("/play")
    page.get_by_text("Open a saved game").click()
    data = json.dumps(record.write(random_match(Football(), 1, 3))).encode()
    page.locator("input[type=file]").set_input_files({"name": "a.json", "mimeType": "application/json", "buffer": data})
    page.wait_for_selector(TABLE)
    move(page)
    expect(page.locator(CARDS)).to_have_count(9)


@pytest.mark.thorough
def test_the_download_replays(visit):
    page = begin(visit, "rows")
    move(page)
    with page.expect_download() as download:
        page.get_by_role("link", name="Download").click()
    assert record.load(download.value.path().read_bytes()).steps


@pytest.mark.thorough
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


@pytest.mark.thorough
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
        reconnected(page)
        move(page)
        page.reload()
        expect(page.locator(CARDS)).to_have_count(11)
        assert "Traceback" not in server.log.read_text()
