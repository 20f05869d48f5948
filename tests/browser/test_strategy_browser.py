import pytest

from tests.support.chromium import idle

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
