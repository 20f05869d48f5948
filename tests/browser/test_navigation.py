import pytest
from playwright.sync_api import expect

from engine.games.football import Football
from engine.store.browsers import Browser
from engine.tables.sitting import LONGEST_NAME
from engine.text.catalogue import LANGUAGES
from pages.app.gate import COOKIE
from pages.app.shell import PAGES, UNLISTED
from tests.support.chromium import ENDING, idle, move
from tests.support.games import random_match

pytestmark = pytest.mark.thorough


@pytest.mark.parametrize("path", ["/rules", "/play"])
def test_back_undoes_the_choice_of_a_game(visit, path):
    page = visit(path)
    for name in ("Card Race", "Sixth Card Takes"):
        page.get_by_role("button", name=name).click()
        expect(page.get_by_role("button", name=f"✓ {name}")).to_be_visible()
    for name in ("Card Race", "Card Football"):
        page.go_back()
        expect(page.get_by_role("button", name=f"✓ {name}")).to_be_visible()


def test_one_step_back_leaves_a_review_and_one_forward_returns(sit):
    page = sit(random_match(Football(), 1, 25))
    move(page)
    table, steps = page.url, page.evaluate("history.length")
    page.get_by_role("button", name="See the review").dblclick()
    page.wait_for_selector(".story")
    assert page.evaluate("history.length") == steps + 1
    page.go_back()
    page.wait_for_selector(ENDING)
    idle(page)
    assert page.url == table
    page.go_forward()
    page.get_by_role("button", name="All games").click()
    page.locator('[class*="st-key-past-"] button').click()
    page.wait_for_selector(".story")
    page.go_back()
    expect(page.get_by_role("heading", name="Your games")).to_be_visible()


def test_the_menu_of_a_phone_closes_on_the_chosen_page(visit):
    page = visit(phone=True)
    for name in ("Rules", "Play"):
        page.get_by_test_id("stExpandSidebarButton").tap()
        page.get_by_test_id("stSidebar").get_by_role("link", name=name, exact=True).tap()
        page.wait_for_url(f"**/{name.lower()}")
        expect(page.get_by_test_id("stSidebar")).not_to_be_in_viewport()


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_navigation_fits_one_line_on_a_tablet_even_with_a_long_name(visit, server, store, language):
    Browser(store.player).usual_player().named("W" * LONGEST_NAME)
    cookie = {"name": COOKIE, "value": store.player, "url": server.url}
    size = {"width": 820, "height": 1180}
    page = visit(f"/?lang={language}", viewport=size, prepare=lambda context: context.add_cookies([cookie]))
    links = page.locator('[data-testid="stTopNavLink"]:visible')
    expect(links).to_have_count(len(PAGES) - len(UNLISTED))
    boxes = [link.bounding_box() for link in links.all()]
    assert len({box["y"] for box in boxes}) == 1 and "WWW" in links.last.inner_text()
    assert boxes[-1]["x"] + boxes[-1]["width"] <= page.locator('[class*="st-key-language-"]').bounding_box()["x"]


def test_home_shows_all_five_games_within_two_screens_of_a_phone(visit):
    page = visit("/?lang=hu", phone=True)
    expect(page.locator(".st-key-shelf a")).to_have_count(5)
    shelf = page.locator(".st-key-shelf").bounding_box()
    assert shelf["y"] + shelf["height"] <= 2 * page.viewport_size["height"]
