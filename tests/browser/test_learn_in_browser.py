"""The notebook in Chromium: scrolling, links, the keyboard and the phone."""

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.support.chromium import CHOICES, DOUBLE_TAP, TABLE, choice, idle, overflows, tool

IN_VIEW = {"ratio": 0.95, "timeout": 30_000}


def cell(page, name):
    return page.locator(f'[class*="st-key-cell-"]:has([data-cell="{name}"])')


def test_a_solved_cell_stays_and_the_next_comes_into_view(visit):
    page = visit("/learn")
    page.get_by_role("button", name="Card Football").click()
    page.wait_for_selector(TABLE)
    page.evaluate("document.querySelector('.card-table').id = 'first-board'")
    choice(page, "9").dblclick()
    expect(cell(page, "big_win")).to_be_in_viewport(**IN_VIEW)
    expect(page.locator(".moral")).to_be_in_viewport()
    expect(page.locator("#first-board")).to_contain_text("Your 9 beats the 7")  # the same board, not a new one

    page.get_by_role("button", name="Your goal").click()
    expect(page.locator(".slip")).to_contain_text("toward Pip’s goal")
    found = Axe().run(page, context=".st-key-notebook-cells").response["violations"]
    assert not [violation["id"] for violation in found]

    tool(page, "retry").click()
    page.get_by_role("button", name="The centre").click()
    expect(page.locator(".folded")).to_contain_text("Your answer: 9")
    page.reload()
    page.locator(".folded .again").click()
    expect(cell(page, "first_kick").locator(".prompt")).to_be_visible(timeout=30_000)
    expect(page.locator(".tally")).to_contain_text("2 of 24 steps · ★ 5/72")


def test_a_chapter_has_its_own_link_and_can_be_played_by_keyboard(visit):
    page = visit("/learn?game=rows")
    page.get_by_role("link", name="Too low").press("Enter")
    page.wait_for_url("**/learn?game=rows&chapter=too_low")
    page.get_by_role("button", name="Row 1").focus()
    page.keyboard.press("ArrowLeft")
    page.keyboard.press("Enter")
    expect(cell(page, "pick_row").locator("button:focus")).to_have_count(1, timeout=30_000)
    expect(page.locator(".moral")).to_contain_text("fits nowhere")
    page.get_by_role("link", name="All courses").click()
    expect(page.locator(".standing")).to_contain_text("1 of 29 steps", timeout=30_000)


def test_on_a_phone_the_answers_and_the_explanation_come_into_view(visit):
    page = visit("/learn?game=circle&chapter=other_ways&lang=hu", phone=True)
    expect(page.locator(CHOICES).last).to_be_in_viewport(**IN_VIEW)
    page.locator(CHOICES).first.tap()
    idle(page)
    expect(page.locator(".slip")).to_be_in_viewport(**IN_VIEW)
    assert not overflows(page)


def test_a_lesson_is_answered_by_tapping_a_row(visit):
    page = visit("/learn?game=rows&chapter=too_low", phone=True)
    choice(page, "none").tap()
    question = cell(page, "pick_row")
    question.get_by_role("button", name="Row 3").tap()
    expect(question.locator(".moral")).to_contain_text("Well done")


def test_the_focus_goes_from_a_wrong_answer_to_try_again_and_back_to_the_answers(visit):
    page = visit("/learn?game=football")
    choice(page, "2").press("Enter")
    expect(tool(page, "retry")).to_be_focused()
    page.wait_for_timeout(DOUBLE_TAP)
    page.keyboard.press("Enter")
    expect(page.locator("[data-move]:enabled:focus")).to_have_count(1)
    idle(page)
    expect(page.locator("[data-move]:enabled:focus")).to_have_count(1)
