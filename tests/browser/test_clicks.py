"""Every press acts once and in order, however quickly the next one follows."""

import time

import pytest
from playwright.sync_api import expect

from engine.games.football import Football
from engine.tables.sitting import PERSON
from tests.support.chromium import CARDS, DOUBLE_TAP, decision, drain, press, tool, watch, watch_alerts
from tests.support.games import random_match

ENTER = {"key": "Enter", "code": "Enter", "windowsVirtualKeyCode": 13}


class Repeater:
    """Presses at one place. It dates each event itself, so that a busy machine does not stretch the gaps."""

    def __init__(self, button, how):
        self.devtools, self.how = button.page.context.new_cdp_session(button.page), how
        box = button.bounding_box()
        self.place = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
        if "Enter" in how:
            button.focus()
        self.began, self.count = time.time(), 0

    def press(self, at=0.0):
        """`at` is in seconds since the first press."""
        self.count += 1
        if self.how == "click":
            mouse = self.place | {"button": "left", "clickCount": self.count}
            kind, events = "Mouse", [{"type": name} | mouse for name in ("mousePressed", "mouseReleased")]
        elif self.how == "tap":
            kind = "Touch"
            events = [{"type": "touchStart", "touchPoints": [self.place]}, {"type": "touchEnd", "touchPoints": []}]
        else:
            held = self.how == "held Enter"
            kind, events = "Key", [{"type": "keyDown", "text": "\r", "autoRepeat": held and self.count > 1} | ENTER]
            events += [] if held else [{"type": "keyUp"} | ENTER]
        for event in events:
            self.devtools.send(f"Input.dispatch{kind}Event", event | {"timestamp": self.began + at})


def twice(button, how, gap):
    """The second press comes when the table has already moved on, which is when it can do harm."""
    page = button.page
    page.wait_for_timeout(DOUBLE_TAP)
    before, repeater = decision(page), Repeater(button, how)
    repeater.press()
    expect(page.locator(".card-table")).not_to_have_attribute("data-decision", before)
    page.wait_for_timeout(1000 * gap)
    repeater.press(gap)
    page.wait_for_timeout(100)  # a tap's click follows its touch
    drain(page)


def at_once(page, *selectors):
    """All before the server can answer the first."""
    page.evaluate("all => all.map(one => document.querySelector(one)).forEach(button => button.click())", selectors)
    drain(page)


@pytest.mark.thorough
def test_a_doubled_press_plays_one_card_even_at_half_time_and_undoes_one(sit, saved):
    page = sit(random_match(Football(), 1, 12), has_touch=True)
    alerts = watch_alerts(page)
    for undos, (how, gap) in enumerate([("click", 0.2), ("tap", 0.2), ("Enter", 0.2), ("held Enter", 0.6)], 1):
        twice(page.locator(CARDS), how, gap)
        assert len(saved().match.steps) == 13, how
        twice(tool(page, "undo"), how, gap)
        assert (len(saved().match.steps), saved().seats.undos) == (12, undos), how
    assert alerts() == [""]


def test_presses_that_outrun_the_server_act_once_each_and_in_order(sit, saved):
    page = sit(random_match(Football(), 1, 6))
    alerts, undo = watch_alerts(page), '[data-tool="undo"]'

    def moves_and_undos():
        return len(saved().match.steps), saved().seats.undos

    at_once(page, CARDS, CARDS)
    assert moves_and_undos() == (7, 0)
    at_once(page, undo, undo)
    assert moves_and_undos() == (6, 1)
    at_once(page, CARDS, undo)
    assert moves_and_undos() == (6, 2)
    at_once(page, undo, '[data-tool="hint"]')
    expect(page.locator(".hint")).to_be_visible()
    assert moves_and_undos() == (5, 3)
    at_once(page, undo, '[data-tool="look back"]')
    expect(page.locator(".prompt")).to_have_text("Looking back at turn 4 of 4")
    assert moves_and_undos() == (4, 4)
    assert alerts() == [""]


@pytest.mark.thorough
def test_on_a_shared_device_a_second_press_leaves_the_next_hand_covered(sit, saved):
    page = sit(random_match(Football(), 1, 0), (PERSON, PERSON), phone=True)
    for how, gap in [("tap", 0.75), ("Enter", 0.2), ("Enter", 0.75)]:
        press(page, tool(page, "uncover"))
        cards = watch(page, "document.querySelectorAll('.hand button').length")
        twice(page.locator(CARDS).nth(3), how, gap)
        expect(tool(page, "uncover")).to_be_visible()
        assert (cards(), len(saved().seats.chosen)) == ([13, 0], 1), (how, gap)
        press(page, tool(page, "undo"))
