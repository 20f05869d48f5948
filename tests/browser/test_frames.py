"""How a turn plays out: its frames, the log, motion and sound."""

import pytest
from playwright.sync_api import expect

from engine.games.circle import Circle
from engine.games.rows import Rows
from tests.support.chromium import CARDS, move, next_button, press, tool, watch
from tests.support.games import random_match
from tests.support.positions import first_position

pytestmark = pytest.mark.thorough

RESTING = '.card-table[data-resting="true"]'
SHOWN = """[
  document.querySelector('.words').textContent,
  [...document.querySelectorAll('.log p:not(.muted)')].map((line) => line.textContent),
]"""
COUNT_ANIMATIONS = """() => {
  window.animated = 0
  const look = () => {
    animated += document.querySelector('.card-table').getAnimations({subtree: true}).length
    requestAnimationFrame(look)
  }
  look()
}"""
COUNT_AUDIO = """
window.audios = 0
window.AudioContext = class extends AudioContext { constructor() { super(); audios++ } }
"""


def quick(page):
    tool(page, "quick").click()
    expect(tool(page, "quick")).to_have_attribute("aria-pressed", "true")
    return page


def test_the_log_tells_no_line_before_the_board_and_a_turn_can_be_stepped_through_again(sit):
    page = quick(sit(random_match(Rows(), 1, 0)))
    shown = watch(page, SHOWN)
    press(page, page.locator(CARDS).last)
    page.wait_for_selector(RESTING)
    said = set()
    for sentence, lines in shown():
        said.add(sentence)
        assert said.issuperset(lines)
    assert len(lines) >= 5  # the cards turn over, and four are placed
    for _ in lines:
        page.get_by_role("button", name="Step back").click(force=True)
    expect(page.locator(".words")).to_have_text(lines[0])


def test_a_deal_ends_on_its_scores_and_the_new_hand_waits_for_them(sit):
    page = sit(first_position(Rows(), lambda match: len(match.view(0).hand) == len(match.choices[0]) == 1))
    live = watch(page, f"document.querySelectorAll('{CARDS}').length")
    while (button := next_button(page)).get_attribute("data-tool") != "deal":
        press(page, button)
    expect(page.locator(".summary .totals tbody tr")).to_have_count(4)
    assert live() == [1, 0]
    press(page, button)
    expect(page.locator(CARDS)).to_have_count(10)
    expect(page.locator(".summary")).to_have_count(0)


def test_pieces_move_unless_motion_is_reduced(sit):
    match = random_match(Circle(deals=1), 1)
    page = quick(sit(match.rewind(len(match.steps) - 3), reduced_motion="reduce"))
    page.evaluate(COUNT_ANIMATIONS)
    while button := next_button(page):
        press(page, button)
    press(page, tool(page, "rematch"))
    assert page.evaluate("animated") == 0
    page.emulate_media(reduced_motion="no-preference")
    while not page.evaluate("animated"):
        press(page, next_button(page))
        page.wait_for_selector(RESTING)


def test_nothing_sounds_until_sound_is_switched_on(sit):
    page = sit(random_match(Rows(), 1, 0), prepare=lambda context: context.add_init_script(COUNT_AUDIO))
    move(quick(page))
    page.wait_for_selector(RESTING)
    assert page.evaluate("audios") == 0
    tool(page, "sound").click()
    expect(tool(page, "sound")).to_have_attribute("aria-pressed", "true")
    move(page)
    page.wait_for_function("audios === 1")
