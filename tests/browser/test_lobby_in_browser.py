"""The lobby, where the browser holds something that the server does not know yet."""

import pytest
from playwright.sync_api import expect

from engine.text.catalogue import text
from pages.app.gate import COOKIE
from tests.support.chromium import TABLE, idle

pytestmark = pytest.mark.thorough

# As Chromium translates: each text gives way to a copy inside two <font> elements.
TRANSLATE = """() => {
  const walker = document.createTreeWalker(document.querySelector('.stMain'), NodeFilter.SHOW_TEXT)
  const texts = []
  while (walker.nextNode()) texts.push(walker.currentNode)
  for (const text of texts.filter((text) => text.data.trim() && !text.parentNode.closest('style, script'))) {
    const copy = document.createElement('font')
    copy.appendChild(document.createElement('font')).textContent = text.data
    text.replaceWith(copy)
  }
}"""


@pytest.fixture
def lobby(visit, server, store):
    def as_player(context):
        context.add_cookies([{"name": COOKIE, "value": store.player, "url": server.url}])

    return lambda variant, **settings: visit(f"/play?game={variant}", prepare=as_player, **settings)


def type_into(field, words):
    """Without leaving the field."""
    field.tap()
    field.select_text()
    field.press_sequentially(words)


def test_on_a_phone_a_typed_track_is_used_when_an_opponent_is_tapped(lobby, saved):
    page = lobby("race", phone=True)
    page.get_by_text("Options").tap()
    type_into(page.get_by_role("spinbutton"), "12")
    page.locator(".st-key-choice-opponent-random button").tap()
    page.wait_for_selector(TABLE)
    assert saved().match.game.track == 12


def test_on_a_phone_a_typed_name_is_used_when_begin_is_tapped(lobby, saved):
    page = lobby("football", phone=True)
    page.get_by_role("button", name="Friends on this device").tap()
    type_into(page.get_by_role("textbox", name="Name of player 2"), "Bence")
    page.get_by_role("button", name="Begin").tap()
    page.wait_for_selector(TABLE)
    assert saved().seats.names == ("", "Bence")


def test_a_translated_lobby_follows_a_change_of_game(visit):
    page, words = visit("/play?game=football"), {}
    for translated in (False, True):
        for game in ("rows", "race", "football"):
            if translated:
                page.evaluate(TRANSLATE)
            name = text("en")(f"games.{game}.name")
            page.get_by_role("button", name=name).click()
            expect(page.get_by_role("button", name=f"✓ {name}")).to_be_visible()
            idle(page)
            shown = page.locator(".stMain").inner_text()
            assert words.setdefault(game, shown) == shown
