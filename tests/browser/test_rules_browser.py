import re

import pytest
from playwright.sync_api import expect

from engine.text.catalogue import LANGUAGES, text
from engine.variants import VARIANTS
from tests.support.chromium import ROWS, TABLE, idle, in_plain_view, overflows, skip

pytestmark = pytest.mark.thorough

A4 = pytest.approx((595, 842), abs=2)  # in points


def test_the_kit_prints_a_sheet_for_each_game_the_two_boards_and_the_cards_in_every_language(visit):
    page, count = visit("/rules"), len(VARIANTS) + 2 + 7
    page.get_by_role("radio", name="Print").click()
    page.get_by_role("radio", name="All five games").click()
    paper = page.context.new_page()
    for language in sorted(LANGUAGES, key=lambda language: language != "en"):
        if language != "en":
            page.click(f".st-key-language-{language} button")
        page.get_by_role("button", name=text(language)("kit.print", n=count)).wait_for()
        paper.set_content(page.get_attribute(".kit iframe", "srcdoc"))
        sizes = re.findall(rb"/MediaBox \[0 0 ([\d.]+) ([\d.]+)\]", paper.pdf(prefer_css_page_size=True))
        assert paper.get_attribute("html", "lang") == language
        assert [tuple(map(float, size)) for size in sizes] == [A4] * count


def test_a_turn_resolves_in_view_on_a_phone_and_is_still_there_after_a_reload(visit):
    page = visit("/rules?game=rows", phone=True)
    in_plain_view(page.locator(".rulebook li").first)
    page.get_by_role("link", name="Try them on a board").tap()
    page.get_by_role("button", name="Too low").click()
    page.get_by_role("button", name="You: 8").wait_for()
    page.get_by_role("button", name="Show the cards").click()
    page.wait_for_selector(ROWS, state="attached")
    skip(page)
    page.get_by_role("button", name="Row 1").tap()
    in_plain_view(page.get_by_text("you collect row 1, with 2 points"))
    page.reload()
    idle(page)
    page.get_by_text("Bear’s 64 joins row 3").wait_for()
    assert not overflows(page)


def test_no_name_is_cut_short_at_four_seats_on_a_phone(visit):
    page = visit("/rules?game=rows", phone=True)
    page.wait_for_selector(TABLE)
    names = page.locator(".seats b")
    expect(names.last).to_have_text("Penguin")
    assert names.evaluate_all("names => names.every((name) => name.scrollWidth <= name.clientWidth)")
