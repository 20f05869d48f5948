"""From the quick start into the guided game, on a phone."""

import pytest
from playwright.sync_api import expect

from engine.lessons.quick import QUICK_STARTS
from tests.support.chromium import CARDS, DOUBLE_TAP, TABLE, choice, decision, in_plain_view, press, skip, tool

pytestmark = pytest.mark.thorough


def test_by_touch_a_card_is_previewed_before_it_is_played_and_a_new_rule_is_in_view(visit):
    page = visit("/learn?game=circle", phone=True)
    for cell in QUICK_STARTS["circle"].cells.values():
        node = cell.tree()
        page.wait_for_selector(f'[data-decision^="{cell.name}-"]')
        in_plain_view(page.locator(".task p"))
        while node.branches:
            answer, node = next(branch for branch in node.branches if not branch[1].slip)
            in_plain_view(choice(page, answer.key))
            press(page, choice(page, answer.key), "tap")
        in_plain_view(page.locator(".verdict"))
        press(page, page.locator(".onward"), "tap")
    page.wait_for_selector(f"{TABLE}.play")

    lines = []
    while not lines or tool(page, "understood").count():
        skip(page)
        if tool(page, "understood").count():
            lines.append(page.locator(".new-rule p").inner_text())
            page.reload()
            expect(page.locator(".new-rule p")).to_have_text(lines[-1], use_inner_text=True)
            in_plain_view(page.locator(".new-rule p"))
            press(page, tool(page, "understood"), "tap")
        else:
            play_by_touch(page)
    play_by_touch(page)


def play_by_touch(page):
    card, before = page.locator(CARDS).first, decision(page)
    page.wait_for_timeout(DOUBLE_TAP)
    card.tap()
    expect(page.locator(".foresight")).to_contain_text("Tap it again")
    in_plain_view(page.locator(".foresight"))
    assert decision(page) == before
    press(page, card, "tap")
