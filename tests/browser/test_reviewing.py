import json

import pytest
from playwright.sync_api import expect

from engine import record, variants
from engine.bots import arena
from engine.games.football import Football
from engine.tables.sitting import PERSON, Seats, Sitting
from pages.views.review.history import PAGE
from tests.support.chromium import idle, overflows, tool
from tests.support.games import random_match
from tests.support.marks import usually


@pytest.mark.parametrize("phone", usually([False, True], True), ids=["laptop", "phone"])
def test_an_uploaded_game_is_stepped_through_by_chart_and_by_keyboard(visit, tmp_path, phone):
    match = arena.play(Football(), [variants.bot(Football(), "random")] * 2, [None] * 2, 1).match
    (saved := tmp_path / "game.json").write_text(json.dumps(record.write(match)))
    page = visit("/review", phone=phone)
    page.locator("input[type=file]").set_input_files(saved)
    chart, prompt = page.wait_for_selector(".chart[data-drawn]"), page.locator(".card-table .prompt")
    idle(page)
    end = {"x": chart.bounding_box()["width"] - 4, "y": 80}
    assert page.evaluate("document.querySelector('.card-table .hand').getBoundingClientRect().bottom <= innerHeight")
    (chart.tap if phone else chart.click)(position=end)
    expect(prompt).to_have_text("The end")
    tool(page, "earlier").focus()
    for turn in (26, 25):
        page.keyboard.press("Enter")
        expect(prompt).to_have_text(f"Turn {turn} of 26")
    assert chart.evaluate("chart => chart.isConnected")
    assert not overflows(page)
    if phone:
        page.get_by_test_id("stExpandSidebarButton").tap()
    page.get_by_role("link", name="Review").click()
    expect(page.get_by_role("heading", name="Your games")).to_be_visible()
    page.go_back()
    expect(prompt).to_have_text("Turn 25 of 26")
    page.reload()
    expect(prompt).to_have_text("Turn 25 of 26")


@pytest.mark.thorough
def test_the_second_of_two_quick_clicks_on_the_pager_counts(sit, store):
    match = random_match(Football(), 1)
    for _ in range(PAGE):
        store.add(Sitting(match, Seats((PERSON, "random"), 1)), current=False)
    page = sit(match)
    page.get_by_role("link", name="Review").click()
    older = page.locator(".st-key-older-finished button")
    heard = older.evaluate_handle("""(button) => {
      const clicks = []
      button.addEventListener("click", (event) => (clicks.push(event.detail), event.stopPropagation()))
      return clicks
    }""")
    older.dblclick()
    assert heard.json_value() == [1, 2]
