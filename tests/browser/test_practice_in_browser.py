import sys

import pytest
from playwright.sync_api import expect

from tests.support.chromium import TABLE, decision, idle, in_plain_view, overflows, tool
from tests.support.server import ROOT, Server

pytestmark = pytest.mark.thorough


def test_an_answer_counts_once_through_tabs_reloads_and_a_restart(visit, tmp_path):
    with Server(tmp_path / "home") as server:
        page = visit("/practice?game=rows", phone=True, at=server)
        page.wait_for_selector(TABLE)
        asked, other = decision(page), page.context.new_page()
        other.goto(page.url)
        expect(other.locator(TABLE)).to_have_attribute("data-decision", asked)
        in_plain_view(tool(page, "answer"))
        assert not overflows(page)

        page.bring_to_front()
        page.locator("button[data-move]:enabled").first.dblclick()
        for tab in (page, other):
            expect(tab.locator(".standing-now")).to_contain_text("of 1 puzzle.")
        answered = decision(page)
        other.close()
        page.reload()
        expect(page.locator(TABLE)).to_have_attribute("data-decision", answered)

        server.kill()
        server.start()
        page.reload()
        idle(page)
        tool(page, "next").tap()
        expect(tool(page, "answer")).to_be_visible()
        following = decision(page)
        page.get_by_role("button", name="Puzzle of the day").tap()
        expect(page.locator(".about")).to_contain_text("Puzzle of the day")
        in_plain_view(page.locator(".about"))
        page.go_back()
        expect(page.locator(TABLE)).to_have_attribute("data-decision", following)
        expect(page.locator(".standing-now")).to_contain_text("of 1 puzzle.")
        assert "Traceback" not in server.log.read_text()


def test_a_game_whose_coach_cannot_examine_says_that_it_has_no_puzzles(visit, tmp_path):
    start = "import tests.toy; from engine.command import main; main()"
    with Server(tmp_path / "home", [sys.executable, "-c", start, "--no-browser", "--port", "{port}"], ROOT) as server:
        expect(visit("/practice?game=tricks", at=server).locator(".note")).to_have_text("This game has no puzzles.")
        assert "Traceback" not in server.log.read_text()
