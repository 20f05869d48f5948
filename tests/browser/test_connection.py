"""What crosses the wire, and what happens when it does not."""

import json
import re

import pytest
from playwright.sync_api import expect

from engine import record
from engine.games.circle import Circle
from engine.games.football import Football
from engine.games.rows import Rows
from tests.support.chromium import CARDS, TABLE, begin, idle, move, next_button, press, weigh
from tests.support.games import random_match
from tests.support.server import Server

pytestmark = pytest.mark.thorough


def downloaded(page, name):
    with page.expect_download() as download:
        page.get_by_role("link", name=name).click()
    return download.value.suggested_filename, download.value.path().read_bytes()


def test_a_first_lesson_weighs_under_3_mb_and_a_reload_under_50_kb(visit, server):
    page = visit("/_stcore/health", wait=False)
    first, again = (weigh(page, f"{server.url}/learn?game=rows") for _ in range(2))
    assert 1_000_000 < first < 3_000_000
    assert again < 50_000


@pytest.mark.parametrize(
    "game", [Football(), Rows(players=10), Circle(6, matchsticks=True)], ids=lambda game: game.name
)
def test_a_card_costs_at_most_20_kb_of_messages(sit, game):
    sizes, costs = [], []

    def listen(socket):
        socket.on("framereceived", lambda data: sizes.append(len(data.encode() if isinstance(data, str) else data)))

    page = sit(
        random_match(game, 1, 0), prepare=lambda context: context.on("page", lambda page: page.on("websocket", listen))
    )
    while len(costs) < 6:
        button = next_button(page)
        is_card = page.locator(CARDS).count()
        sizes.clear()
        press(page, button)
        next_button(page)
        if is_card:
            idle(page)
            costs.append(sum(sizes))
    assert 0 < min(costs) <= max(costs) <= 20_000


def test_the_felt_shows_the_board_until_plotly_comes_which_is_asked_for_again(visit, server):
    page, refused = visit("/play"), []
    page.route("**/plotly.min.js", lambda route: (refused.append(1), route.abort()))
    page.locator(".st-key-choice-opponent-random button").click()
    poster = page.locator(".card-table .stand-in")
    expect(poster).to_be_visible()
    opening = poster.inner_html()
    page.locator(CARDS).last.click()
    page.wait_for_function("opening => document.querySelector('.stand-in').innerHTML !== opening", arg=opening)
    pictures = poster.locator("image").evaluate_all("all => all.map(image => image.getAttribute('href'))")
    assert refused and pictures
    assert all(page.request.get(server.url + address).ok for address in pictures)
    page.unroute("**/plotly.min.js")
    page.wait_for_selector(TABLE)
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

        name, data = downloaded(game, re.compile("letöltés", re.IGNORECASE))
        assert name.startswith("football-") and len(record.load(data).steps) == 1
        expect(game.locator(".offline")).to_have_count(0, timeout=90_000)
        expect(game.locator(".side .mark")).to_be_visible()  # the download was help, as only the new server knows
        move(game)
        expect(game.locator(CARDS)).to_have_count(11)  # still the guest's game, though Őzike now plays elsewhere
        assert "Traceback" not in server.log.read_text()
