import json

import pytest
from playwright.sync_api import expect

from engine import record, variants
from engine.bots import arena
from engine.games.football import Football
from tests.support.chromium import idle, overflows, tool


@pytest.mark.parametrize("phone", [False, True], ids=["laptop", "phone"])
def test_an_uploaded_game_is_stepped_through_by_chart_and_by_keyboard(visit, tmp_path, phone):
    match = arena.play(Football(), [variants.bot(Football(), "random")] * 2, [None] * 2, 1).match
    (saved := tmp_path / "game.json").write_text(json.dumps(record.write(match)))
    page = visit("/review", phone=phone)
    page.locator("input[type=file]").set_input_files(saved)
    chart, prompt = page.wait_for_selector(".chart[data-drawn]"), page.locator(".card-table .prompt")
    idle(page)
    end = {"x": chart.bounding_box()["width"] - 4, "y": 80}
    (chart.tap if phone else chart.click)(position=end)
    expect(prompt).to_have_text("Turn 26 of 26")
    tool(page, "earlier").focus()
    for turn in (25, 24):
        page.keyboard.press("Enter")
        expect(prompt).to_have_text(f"Turn {turn} of 26")
    assert chart.evaluate("chart => chart.isConnected")
    assert not overflows(page)
