"""What crosses the wire, and what happens when it does not."""

import json
import re

from playwright.sync_api import expect

from engine import record
from tests.support.chromium import CARDS, CORNER, begin, idle, move, weigh
from tests.support.server import Server


def downloaded(page, name):
    with page.expect_download() as download:
        page.get_by_role("link", name=name).click()
    return download.value.suggested_filename, download.value.path().read_bytes()


def test_a_first_lesson_weighs_under_3_mb_and_a_reload_under_50_kb(visit, server):
    page = visit("/_stcore/health", wait=False)
    first, again = (weigh(page, f"{server.url}/learn?game=rows") for _ in range(2))
    assert 1_000_000 < first < 3_000_000
    assert again < 50_000


def test_the_felt_shows_the_board_until_plotly_comes_which_is_asked_for_again(visit):
    page, refused = visit("/play"), []
    page.route("**/plotly.min.js", lambda route: (refused.append(1), route.abort()))
    page.locator(".st-key-choice-opponent-random button").click()
    poster = page.locator(".stage .board img")
    expect(poster).to_be_visible()
    opening = poster.get_attribute("src")
    page.locator(CARDS).last.click(position=CORNER)
    expect(poster).not_to_have_attribute("src", opening)
    assert refused and poster.evaluate("image => image.naturalWidth") > 0
    page.unroute("**/plotly.min.js")
    page.wait_for_selector(".stage[data-drawn]")
    expect(poster).to_be_hidden()


def test_a_stopped_server_is_explained_and_everything_works_after_it_is_back(visit, tmp_path):
    with Server(tmp_path / "home") as server:
        game = begin(visit, at=server, locale="hu-HU")
        move(game)
        players = game.context.new_page()
        players.goto(f"{server.url}/players")
        players.get_by_role("textbox").fill("Őzike")
        server.kill()
        expect(players.get_by_role("alert")).to_contain_text("nem válaszol")
        players.wait_for_timeout(3000)
        expect(players.get_by_role("dialog")).to_have_count(0)
        server.start()
        expect(players.get_by_role("alert")).to_have_count(0, timeout=90_000)
        players.locator('[class*="st-key-choice-add-"] button').click()
        expect(players.get_by_role("button", name="✓ Őzike")).to_be_visible()
        name, data = downloaded(players, "mentése fájlba")
        assert (name, json.loads(data)["name"]) == ("Őzike.json", "Őzike")
        players.locator("input[type=file]").set_input_files({"name": name, "mimeType": "text/plain", "buffer": data})
        expect(players.get_by_role("button", name="✓ Őzike 2")).to_be_visible()

        name, data = downloaded(game, re.compile("letöltése"))
        assert name.startswith("football-") and len(record.load(data).steps) == 1
        expect(game.get_by_role("alert")).to_have_count(0, timeout=90_000)
        idle(game)
        move(game)
        expect(game.locator(CARDS)).to_have_count(11)  # still the guest's game, though Őzike now plays elsewhere
        assert "Traceback" not in server.log.read_text()
