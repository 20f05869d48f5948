"""What a card shows before it is played."""

import pytest
from playwright.sync_api import expect

from engine.games.football import Football
from engine.games.rows import Rows
from tests.support.chromium import CARDS, drain, press, tool
from tests.support.games import random_match
from tests.support.sockets import TableSocket

pytestmark = pytest.mark.thorough

LOOK = "card => ['translate', 'boxShadow'].map(name => getComputedStyle(card)[name])"


def board(page):
    return page.evaluate("[...document.querySelectorAll('.plot image')].map(image => image.outerHTML).sort()")


def test_the_pointer_and_the_focus_show_where_a_card_would_land(sit):
    page = sit(random_match(Rows(), 1, 0))
    cards, foresight, plain = page.locator(CARDS), page.locator(".foresight"), board(page)
    cards.last.hover()
    expect(foresight).to_contain_text("row")
    words, pointed_at = foresight.inner_text(), board(page)
    assert pointed_at != plain
    page.mouse.move(0, 0)
    expect(foresight).to_be_hidden()
    assert board(page) == plain

    cards.first.focus()
    page.keyboard.press("ArrowLeft")
    expect(foresight).to_have_text(words)
    assert board(page) == pointed_at
    cards.last.blur()
    expect(foresight).to_be_hidden()


def test_with_look_first_one_tap_shows_a_card_and_the_second_plays_it(sit, saved):
    match = random_match(Rows(), 1, 0)
    page = sit(match, phone=True)
    cards, plain = page.locator(CARDS), board(page)
    tool(page, "look first").tap()
    expect(tool(page, "look first")).to_have_attribute("aria-pressed", "true")
    for card in (cards.first, cards.last):
        card.tap()
        expect(card).to_contain_class("lifted")
        expect(page.locator(".foresight")).to_contain_text("Tap it again")
        expect(page.locator(".foresight")).to_be_in_viewport(ratio=1)
    assert board(page) != plain
    assert not saved().match.steps
    press(page, cards.last, "tap")
    drain(page)
    assert saved().match.steps[0].moves[0] == max(match.choices[0])


def test_a_touched_card_answers_in_the_next_frame_without_the_server(sit):
    sockets = []
    page = sit(random_match(Football(), 1, 0), phone=True, prepare=lambda context: sockets.append(TableSocket(context)))
    card = page.locator(CARDS).first
    at_rest = card.evaluate(LOOK)
    card.evaluate(f"""card => {{
      const clicked = new Promise(done => card.addEventListener("click", () => requestAnimationFrame(done)))
      window.answer = clicked.then(() => ({LOOK})(card))
    }}""")
    sockets[0].hold()
    card.tap()
    assert page.evaluate("answer") != at_rest
