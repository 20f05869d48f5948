import sys

import pytest
from playwright.sync_api import expect

from tests.support.chromium import CARDS, begin, idle, move
from tests.support.server import Server

pytestmark = pytest.mark.thorough


def add(page, name):
    page.get_by_role("textbox", name="A name").fill(name)
    page.get_by_role("button", name="Add as a new player").click()
    expect(page.get_by_role("button", name=f"✓ {name[:1]}")).to_be_visible()
    idle(page)


def test_each_tab_keeps_its_player_through_a_reload(visit, server):
    first = visit("/players")
    add(first, "Anna")
    second = first.context.new_page()
    second.goto(f"{server.url}/players")
    add(second, "Bence")
    for page, name in ((first, "Anna"), (second, "Bence")):
        page.reload()
        expect(page.get_by_role("button", name=f"✓ {name}")).to_be_visible()


def test_a_name_is_shown_as_it_was_typed_and_a_long_paste_is_taken(visit):
    page = visit("/players")
    for name in ("a -> b <= c -- d", ":red[x] *y* :cat:"):
        add(page, name)
        shown = (page.get_by_role("button", name="✓"), page.locator("header a").last)
        assert [each.inner_text().replace("\u2060", "").removeprefix("✓ ") for each in shown] == [name, name]
    add(page, "z" * 25)
    expect(page.get_by_role("button", name="✓")).to_have_text("✓ " + "z" * 20)


def test_pressing_delete_twice_deletes_one_player_says_so_and_can_be_undone(visit):
    page = visit("/players")
    add(page, "Anna")
    page.get_by_role("button", name="Guest").click()
    expect(page.get_by_role("button", name="That’s me")).to_be_visible()
    idle(page)
    page.get_by_role("textbox", name="A name").fill("Cili")
    page.get_by_role("button", name="That’s me").click()
    expect(page.get_by_role("button", name="✓ Cili")).to_be_visible()
    idle(page)
    page.get_by_role("button", name="Anna").click()
    expect(page.get_by_role("button", name="✓ Anna")).to_be_visible()
    idle(page)
    page.get_by_text("Start again from nothing").click()
    page.wait_for_timeout(800)  # it slides open
    page.get_by_role("button", name="Delete the player too").hover()
    for _ in range(2):
        page.mouse.down()
        page.mouse.up()
        page.wait_for_timeout(1000)
    expect(page.get_by_role("alert")).to_contain_text("Anna has been deleted")
    expect(page.get_by_role("button", name="✓ Cili")).to_be_visible()
    page.get_by_role("button", name="Undo").click()
    expect(page.get_by_role("button", name="✓ Anna")).to_be_visible()


def test_a_repeated_tap_on_delete_takes_one_game_which_can_be_brought_back(visit, server):
    page = begin(visit, phone=True)
    move(page)
    page.goto(f"{server.url}/play?game=race")
    page.locator(".st-key-choice-opponent-random button").click()
    page.wait_for_selector(CARDS)
    page.goto(f"{server.url}/review")
    idle(page)
    page.get_by_text("Unfinished games").tap()
    page.wait_for_timeout(1000)  # for the fold to open
    box = page.get_by_role("button", name="Delete").first.bounding_box()
    for pause in (100, 800, 800):
        page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        page.wait_for_timeout(pause)
    expect(page.get_by_text("This game has been deleted")).to_have_count(1)
    page.get_by_role("button", name="Undo").tap()
    expect(page.get_by_role("button", name="Delete")).to_have_count(2)


def test_progress_survives_the_other_address_and_a_lost_cookie(visit, server):
    page = visit(server.owner_link.removeprefix(server.url) + "&lang=en")
    assert page.url == f"{server.url}/?lang=en"
    assert "pitch_and_rows=" not in page.evaluate("document.cookie")
    page.goto(f"{server.url}/play?game=race")
    page.locator(".st-key-choice-opponent-random button").click()
    page.wait_for_selector(CARDS)
    move(page)
    page.goto(f"http://127.0.0.1:{server.port}/play?game=race")
    expect(page.locator(CARDS)).to_have_count(12)

    afresh = visit("/players")
    expect(afresh.get_by_text("Missing a player?")).to_be_visible()
    afresh.goto(server.owner_link)
    afresh.get_by_role("link", name="Carry on your Card Race").click()
    expect(afresh.locator(CARDS)).to_have_count(12)


SLOW_SERVER = """
import time
from pages.app.session import Visit
Visit.follow_link = lambda here: time.sleep(0 if here.settled else 1)
from engine.command import main
main()
"""


def test_a_tab_that_tells_its_player_to_a_slow_server_stays_on_its_page(visit, tmp_path):
    with Server(tmp_path / "home", [sys.executable, "-c", SLOW_SERVER, "--no-browser", "--port", "{port}"]) as server:
        page = visit("/players", at=server)
        add(page, "Anna")
        page.reload()
        expect(page.get_by_role("button", name="✓ Anna")).to_be_visible()
