import sys

import pytest
from playwright.sync_api import expect

from tests.support.chromium import TABLE, move
from tests.support.server import ROOT, Server

pytestmark = pytest.mark.thorough


def test_a_game_declared_from_outside_is_learnt_played_and_reviewed(visit, tmp_path):
    start = "import tests.toy; from engine.command import main; main()"
    with Server(tmp_path / "home", [sys.executable, "-c", start, "--no-browser", "--port", "{port}"], ROOT) as server:
        page = visit(at=server)
        page.locator(".st-key-note-tricks").get_by_role("link").click()
        page.get_by_role("button", name="K", exact=True).click()
        expect(page.locator(".moral")).to_contain_text("Only the king does")

        page.goto(f"{server.url}/play")
        page.get_by_role("button", name="Tricks").click()
        page.get_by_role("button", name="bully").click()
        page.get_by_role("button", name="Hint").click()
        expect(page.locator(".hint")).to_contain_text("Go high")
        move(page)
        expect(page.locator(".caption")).to_contain_text("A trick for bully")
        page.reload()
        page.wait_for_selector(TABLE)
        for _ in range(5):
            move(page)
        expect(page.locator(".summary")).to_contain_text("bully wins!")
        expect(page.locator(".caption")).to_contain_text("That makes six.")
        page.get_by_role("button", name="See the review").click()
        expect(page.locator(".story")).to_contain_text("Go high")

        page.goto(f"{server.url}/rules?game=tricks")
        page.get_by_role("button", name="Show the cards").click()
        expect(page.locator(".caption")).to_contain_text("A trick for")
        assert "Traceback" not in server.log.read_text()
