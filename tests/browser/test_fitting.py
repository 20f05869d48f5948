"""The table on screens of every size."""

import pytest
from playwright.sync_api import expect

from engine.game import Lay
from engine.games.circle import Circle
from engine.games.rows import Rows
from engine.tables.sitting import PERSON
from tests.support.chromium import CARDS, idle, in_plain_view, move, next_button, overflows, press, tool
from tests.support.games import USUAL_GAMES, random_match
from tests.support.positions import asking

pytestmark = pytest.mark.thorough

SIZES = [(1280, 720), (1920, 1080), (844, 390), (640, 360), (820, 1180), (390, 720)]
GAMES = USUAL_GAMES | {
    "ten at rows": Rows(players=10),
    "two in a circle": Circle(players=2),
    "six with matchsticks": Circle(6, matchsticks=True),
}
MISFITS = """() => {
  const header = document.querySelector('[data-testid=stHeader]').getBoundingClientRect().bottom
  const outside = ({left, top, right, bottom}) =>
    left < -1 || top < header - 1 || right > innerWidth + 1 || bottom > innerHeight + 1
  const parts = [...document.querySelectorAll('.felt :is(.board, .words, .prompt, button)')]
  const pages = [document.documentElement, document.querySelector('.stMain')]
  return [
    ...parts.filter((part) => part.checkVisibility() && outside(part.getBoundingClientRect())),
    ...pages.filter((page) => page.scrollHeight > page.clientHeight + 1 || page.scrollWidth > page.clientWidth),
  ].map((part) => part.cloneNode().outerHTML.slice(0, 90))
}"""


def resize(page, width, height):
    page.set_viewport_size({"width": width, "height": height})
    idle(page)


@pytest.mark.parametrize("name", GAMES)
def test_board_hand_and_sentence_fit_every_screen_and_grow_on_a_projector(sit, name):
    game = GAMES[name]
    page = sit(asking(game, Lay) if game.may_pass else random_match(game, 1, 0), has_touch=True)
    if not game.may_pass:
        move(page)
        next_button(page)
    misfits, boards, cards = {}, {}, {}
    for size in SIZES:
        resize(page, *size)
        misfits[size] = page.evaluate(MISFITS)
        boards[size] = page.locator(".board").bounding_box()["width"]
        cards[size] = page.locator(".hand button").first.bounding_box()["width"]
    assert not {size: parts for size, parts in misfits.items() if parts}
    assert boards[1920, 1080] > 1.4 * boards[1280, 720]
    assert cards[1920, 1080] > 1.3 * cards[1280, 720]
    resize(page, 390, 844)
    assert not overflows(page)
    while not page.locator(CARDS).count():
        move(page)
    least = 24 if name == "two in a circle" else 44  # so large a hand fits only at WCAG's smaller size
    assert page.locator(CARDS).first.bounding_box()["width"] >= least


def test_a_hint_is_in_view_on_a_phone_either_way_up(sit):
    page = sit(random_match(Circle(), 1, 0), phone=True)
    tool(page, "hint").tap()
    page.wait_for_selector(".hint", state="attached")
    for size in ((390, 720), (640, 360)):
        resize(page, *size)
        expect(page.locator(".words")).to_contain_text("💡")
        in_plain_view(page.locator(".words"))
        assert not page.evaluate(MISFITS)


def test_a_refused_file_is_explained_in_view_on_a_phone(visit):
    page = visit("/play", phone=True)
    page.get_by_text("Open a saved game").tap()
    page.get_by_test_id("stFileUploaderDropzone").scroll_into_view_if_needed()
    page.locator("input[type=file]").set_input_files({"name": "a.json", "mimeType": "text/plain", "buffer": b"{"})
    refusal = page.get_by_text("was not opened")
    expect(refusal).to_be_visible()
    idle(page)
    in_plain_view(refusal)


def test_the_button_of_a_cover_lies_where_no_card_did_on_any_screen(sit):
    page = sit(random_match(Circle(players=2), 1, 0), (PERSON, PERSON), has_touch=True)
    edges = "buttons => buttons.map(button => button.getBoundingClientRect().toJSON())"
    for size in SIZES:
        resize(page, *size)
        (cover,) = tool(page, "uncover").evaluate_all(edges)
        press(page, tool(page, "uncover"))
        assert cover["bottom"] <= min(card["top"] for card in page.locator(CARDS).evaluate_all(edges)), size
        move(page)
        press(page, tool(page, "undo"))
