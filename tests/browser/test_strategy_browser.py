import pytest

from engine.strategy.puzzles import PUZZLES
from engine.text.catalogue import LANGUAGES
from tests.support.chromium import TABLE, choice, idle, in_plain_view, press, tool

pytestmark = pytest.mark.thorough


def test_a_slider_answers_the_keyboard_and_a_running_tournament_can_be_stopped_and_left(visit):
    page = visit("/strategy?chapter=poker-face&part=hat")
    page.get_by_role("slider").last.focus()
    page.keyboard.press("End")
    page.wait_for_selector('.st-key-findings:has-text("the 10")')
    page.wait_for_selector(".chart[data-drawn]")

    page.locator(".st-key-chapter-tournament button").click()
    page.get_by_text("Sixth Card Takes").click()
    page.locator(".st-key-choice-bet-greedy button").click()
    page.wait_for_selector(".st-key-note-standings .chart[data-drawn]")
    page.locator(".st-key-more button").click()
    page.locator(".st-key-stop button").click()
    page.locator(".st-key-more button").click()
    page.wait_for_selector(".st-key-stop")
    page.locator(".st-key-chapter-race button").click()
    page.wait_for_url("**/strategy?chapter=race")
    idle(page)

    page.locator(".st-key-chapter-tournament button").click()
    page.wait_for_selector(".st-key-stop")
    page.get_by_role("link", name="Home").click()
    page.wait_for_selector(".st-key-hero")


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("part", PUZZLES)
def test_on_a_phone_a_puzzle_opens_with_its_hand_and_its_buttons_in_view(visit, part, language):
    page = visit(f"/strategy?chapter=rows&part={part}&lang={language}", phone=True)
    page.wait_for_selector(TABLE)
    for button in (page.locator(".hand button").last, page.locator(".choices button").last):
        in_plain_view(button)


def test_every_quick_tap_deals_and_the_chart_follows(visit):
    page = visit("/strategy?chapter=rows&part=full", phone=True)
    page.wait_for_selector(TABLE)
    for move in ("count-23", "31"):
        press(page, choice(page, move), "tap")
    for name in ("again", "again", "many", "many"):
        tool(page, name).tap()
    page.wait_for_selector('.tally:has-text("203 of 203")')
    page.wait_for_function("document.querySelector('.chart > div')?.data?.[0].x.at(-1) === 203")
