"""Cards and rows, by mouse, touch and keyboard."""

import pytest
from playwright.sync_api import expect

from engine.game import Lay, Take
from engine.games.circle import Circle
from engine.games.football import Football
from engine.games.rows import Rows
from tests.support.chromium import CARDS, CHOICES, DOUBLE_TAP, ROWS, decision, press, skip, tool
from tests.support.games import random_match
from tests.support.positions import asking

WAYS = ["click", "tap", "Enter"]


def own_move(sitting, match):
    """What the person did at that position."""
    return sitting.match.steps[len(match.steps)].moves[0]


def row(page, number):
    skip(page)
    return page.locator(".rows").get_by_role("button", name=f"Row {number}")


@pytest.mark.thorough
def test_a_row_is_collected_on_the_board_and_a_card_played_from_the_hand(sit, saved):
    match = asking(Rows(), Take)
    page = sit(match, phone=True)
    for number, how in enumerate(WAYS, 1):
        expect(page.locator(ROWS)).to_have_count(4)
        press(page, row(page, number), how)
        assert own_move(saved(), match) == Take(number - 1), how
        if how == "Enter":
            expect(page.locator(f"{CARDS}:focus")).to_have_count(1)
        taken = saved().match
        press(page, page.locator(CARDS).last, how)
        assert own_move(saved(), taken) == max(taken.choices[0]), how
        for _ in range(2):
            press(page, tool(page, "undo"))


@pytest.mark.thorough
def test_one_half_of_a_match_or_both_are_laid_on_the_board(sit, saved):
    match = asking(Circle(matchsticks=True), Lay)
    page = sit(match, phone=True)
    for how in WAYS:
        press(page, row(page, 2), how)
        press(page, page.locator(CHOICES), how)
        assert own_move(saved(), match) == Lay(head=1), how
        press(page, tool(page, "undo"))

        tool(page, "stick").click()
        expect(tool(page, "stick")).to_have_attribute("aria-pressed", "true")
        press(page, row(page, 4), how)
        press(page, row(page, 1), how)
        assert own_move(saved(), match) == Lay(head=0, stick=3), how
        press(page, tool(page, "undo"))


@pytest.mark.thorough
def test_the_keyboard_keeps_its_place_through_half_time(sit):
    page = sit(random_match(Football(), 1, 11))
    page.locator(CARDS).first.focus()
    for left in (1, 13, 12):
        page.keyboard.press("ArrowRight")
        page.keyboard.press("Enter")
        expect(page.locator(CARDS)).to_have_count(left)
        expect(page.locator(f"{CARDS}:focus")).to_have_count(1)


@pytest.mark.thorough
def test_the_keyboard_alone_leads_from_the_last_cards_of_a_deal_into_the_next(sit, saved):
    page = sit(random_match(Rows(players=2), 1, 9))
    tool(page, "quick").click()
    page.locator(f"{CARDS}, {ROWS}").first.focus()
    while saved().match.dealt < 2 or not page.locator(CARDS).count():
        expect(page.locator(".felt button:enabled:focus, .summary:focus")).to_have_count(1)
        if page.locator(".summary:focus").count():  # the scores are read out first
            for _ in range(1 + page.locator(".summary [tabindex]").count()):
                page.keyboard.press("Tab")
            expect(tool(page, "deal")).to_be_focused()
        before = decision(page)
        page.wait_for_timeout(DOUBLE_TAP)
        page.keyboard.press("Enter")
        expect(page.locator(".card-table")).not_to_have_attribute("data-decision", before)
    expect(page.locator(f"{CARDS}:focus")).to_have_count(1)
