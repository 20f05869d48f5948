"""Two tabs at one table."""

import pytest
from playwright.sync_api import expect

from engine.games.football import Football
from engine.text.catalogue import text
from tests.support.chromium import ALERT, CARDS, TABLE, decision, idle, in_plain_view, move, tool
from tests.support.games import random_match
from tests.support.sockets import TableSocket

STALE = text("en")("table.stale")


def second_tab(first):
    page = first.context.new_page()
    socket = TableSocket(page)
    page.goto(first.url)
    page.wait_for_selector(TABLE)
    idle(page)
    return page, socket


@pytest.mark.thorough
def test_the_other_tab_catches_up_and_is_refused_in_view_while_it_lags(sit, saved):
    first = sit(random_match(Football(), 1, 0), phone=True)
    second, socket = second_tab(first)
    move(first)
    expect(second.locator(CARDS)).to_have_count(12)
    move(second)
    expect(first.locator(CARDS)).to_have_count(11)

    socket.hold()
    move(first)
    second.locator(CARDS).last.tap()
    socket.release()
    expect(second.locator(ALERT)).to_have_text(STALE)
    in_plain_view(second.locator(ALERT))
    assert (decision(second), len(saved().match.steps)) == (decision(first), 3)

    socket.hold()
    move(first)
    tool(second, "undo").tap()
    socket.release()
    expect(second.locator(CARDS)).to_have_count(9)
    move(second)
    expect(second.locator(ALERT)).to_have_count(0)
    assert (len(saved().match.steps), saved().seats.undos) == (5, 0)


@pytest.mark.thorough
def test_a_card_from_a_tab_that_missed_a_new_game_is_played_in_neither(sit, store):
    first = sit(random_match(Football(), 1, 2))
    second, socket = second_tab(first)
    socket.hold()
    tool(first, "new game").click()
    first.locator(".st-key-choice-opponent-random button").click()
    expect(first.locator(CARDS)).to_have_count(13)
    second.locator(CARDS).last.click()
    socket.release()
    expect(second.locator(ALERT)).to_have_text(STALE)
    in_plain_view(second.locator(ALERT))
    expect(second.locator(CARDS)).to_have_count(13)
    assert sorted(len(store.load(entry.id).sitting.match.steps) for entry in store.entries(5)) == [0, 2]
