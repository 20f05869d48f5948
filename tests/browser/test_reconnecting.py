"""A table whose connection breaks, or whose server starts again."""

import pytest
from playwright.sync_api import expect

from engine.games.circle import Circle
from engine.games.football import Football
from engine.text.catalogue import text
from tests.support.chromium import ALERT, CARDS, decision, drain, in_plain_view, move, reconnected, tool
from tests.support.games import random_match
from tests.support.positions import asking
from tests.support.server import Server, eventually
from tests.support.sockets import TableSocket

pytestmark = pytest.mark.thorough

LOST = text("en")("table.lost")


@pytest.fixture
def table(sit):
    sockets = []
    page = sit(random_match(Football(), 1, 0), phone=True, prepare=lambda context: sockets.append(TableSocket(context)))
    return page, *sockets


def test_a_tap_is_played_once_or_refused_in_view_whichever_way_the_line_breaks(table, saved):
    page, socket = table
    socket.loses_presses = True
    page.locator(CARDS).first.tap()
    eventually(lambda: page.wait_for_timeout(10) or socket.presses)
    socket.cut()
    expect(page.locator(ALERT)).to_have_text(LOST)
    in_plain_view(page.locator(ALERT))
    drain(page)
    assert not saved().match.steps

    socket.hold()  # now it is the answer that is lost
    page.locator(CARDS).last.tap()
    eventually(lambda: page.wait_for_timeout(10) or saved().match.steps)
    socket.cut()
    expect(page.locator(CARDS)).to_have_count(12)
    expect(page.locator(ALERT)).to_have_count(0)
    move(page, "tap")
    assert len(saved().match.steps) == 2


def test_a_line_that_falls_silent_is_dialled_again(table, saved):
    page, socket = table
    socket.loses_presses = True
    page.locator(CARDS).first.tap()
    expect(page.locator(ALERT)).to_have_text(LOST)
    socket.loses_presses = False
    move(page)
    assert len(saved().match.steps) == 1


def test_taps_while_the_server_is_down_are_refused_in_view_and_never_played(sit, saved, tmp_path, monkeypatch):
    monkeypatch.setenv("PITCH_AND_ROWS_HOME", str(tmp_path / "home"))
    with Server(tmp_path / "home") as server:
        page = sit(asking(Circle(matchsticks=True), int), at=server)
        before, shown, keep = saved(), decision(page), tool(page, "keep")
        server.kill()
        page.wait_for_selector(".offline")
        page.locator(CARDS).first.click()
        expect(page.locator(ALERT)).to_have_text(LOST)
        in_plain_view(page.locator(ALERT))
        keep.click()
        expect(keep).to_have_attribute("aria-pressed", "false")

        server.start()
        reconnected(page)
        expect(keep).to_have_attribute("aria-pressed", "false")
        assert (saved(), decision(page)) == (before, shown)
        keep.click()
        expect(keep).to_have_attribute("aria-pressed", "true")
        assert saved().seats.keeping == (0,)
        move(page)
        assert len(saved().match.view(0).hand) == len(before.match.view(0).hand) - 1
        assert "Traceback" not in server.log.read_text()
