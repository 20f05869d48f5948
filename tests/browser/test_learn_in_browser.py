"""The notebook in Chromium: scrolling, links, the keyboard and the phone."""

from urllib.parse import urljoin

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from engine.text.catalogue import text
from tests.support.chromium import CHOICES, DOUBLE_TAP, TABLE, choice, idle, in_plain_view, overflows, press, tool
from tests.support.games import COURSES

IN_VIEW = {"ratio": 0.95, "timeout": 30_000}
SCREENS = [(1280, 720), (1920, 1080), (820, 1180), (390, 844)]

# The way from the task to the nearest answer, in heights of the screen; and of each third of the screen, across and
# down, the share that the board, the words and the answers cover.
MEASURE = """(table) => {
  const boxes = (root, parts) => [...root.querySelectorAll(parts)].map((node) => node.getBoundingClientRect())
  const [task] = boxes(table, ".task")
  const apart = (box) => Math.hypot(
    Math.max(0, box.left - task.right, task.left - box.right),
    Math.max(0, box.top - task.bottom, task.top - box.bottom))
  const filled = boxes(document, ".board, .task, .caption, .prompt, [data-move], .ahead, .chapters a")
  const covered = ([left, top, width, height]) => filled.reduce((sum, box) => sum
    + Math.max(0, Math.min(box.right, left + width) - Math.max(box.left, left))
    * Math.max(0, Math.min(box.bottom, top + height) - Math.max(box.top, top)), 0) / width / height
  const [w, h] = [innerWidth, innerHeight]
  const thirds = [0, 1, 2].flatMap((n) => [[n * w / 3, 0, w / 3, h], [0, n * h / 3, w, h / 3]])
  return [Math.min(...boxes(table, ".rows button, .tray").map(apart)) / h, Math.min(...thirds.map(covered))]
}"""


def cell(page, name):
    return page.locator(f'[class*="st-key-cell-"]:has([data-cell="{name}"])')


@pytest.mark.thorough
def test_a_solved_cell_stays_and_the_next_comes_into_view(visit):
    page = visit("/learn?game=football&course=full")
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


@pytest.mark.thorough
def test_a_chapter_has_its_own_link_and_can_be_played_by_keyboard(visit):
    page = visit("/learn?game=rows&course=full")
    page.get_by_role("link", name="Too low").press("Enter")
    page.wait_for_url("**/learn?game=rows&chapter=too_low")
    page.get_by_role("button", name="Row 1").focus()
    page.keyboard.press("ArrowLeft")
    page.keyboard.press("Enter")
    expect(cell(page, "pick_row").locator("button:focus")).to_have_count(1, timeout=30_000)
    expect(page.locator(".moral")).to_contain_text("fits nowhere")
    page.get_by_role("link", name="All courses").click()
    expect(page.locator(".st-key-to-learn")).to_contain_text("3/87")


@pytest.mark.thorough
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


@pytest.mark.thorough
def test_the_focus_goes_from_a_wrong_answer_to_try_again_and_back_to_the_answers(visit):
    page = visit("/learn?game=football&course=full")
    choice(page, "2").press("Enter")
    expect(tool(page, "retry")).to_be_focused()
    page.wait_for_timeout(DOUBLE_TAP)
    page.keyboard.press("Enter")
    expect(page.locator("[data-move]:enabled:focus")).to_have_count(1)
    idle(page)
    expect(page.locator("[data-move]:enabled:focus")).to_have_count(1)


def kinds_of_step(course):
    """Of each kind of task and of answer, the step with the most words."""
    by_length = sorted(course.cells.values(), key=lambda cell: len(text("hu")(cell.words("ask"))))
    firsts = ((cell, cell.tree().branches[0][0]) for cell in by_length)
    return {(type(cell.source.task), bool(first.card), first.row is None): cell for cell, first in firsts}.values()


def assert_laid_out(page, name):
    table = cell(page, name).locator(TABLE)
    for part in (".board", ".task", ".prompt", ".tray"):
        expect(table.locator(part)).to_be_in_viewport(ratio=0.98)
    in_plain_view(table.locator(".task"))
    apart, emptiest = table.evaluate(MEASURE)
    assert apart < 0.06 and emptiest > 1 / 4 and not overflows(page), (name, apart, emptiest)


@pytest.mark.thorough
def test_the_question_lies_beside_its_answers_on_a_laptop(visit):
    assert_laid_out(visit("/learn?game=circle&course=full"), "grab")


@pytest.mark.thorough
@pytest.mark.parametrize(("width", "height"), SCREENS)
def test_every_kind_of_step_has_its_question_by_its_answers_and_fills_the_screen(visit, width, height):
    page = visit("/learn", viewport={"width": width, "height": height}, reduced_motion="reduce")
    for variant, course in COURSES.items():
        for step in kinds_of_step(course):
            page.goto(urljoin(page.url, f"/learn?game={variant}&chapter={step.chapter}&step={step.name}&lang=hu"))
            assert_laid_out(page, step.name)


@pytest.mark.thorough
def test_back_and_a_reload_return_to_the_tabs_own_step(visit):
    page = visit("/learn?game=rows&course=full")
    page.get_by_role("link", name="All at once").click()
    page.locator('.ahead[data-to="rug_pull"]').click()
    page.wait_for_url("**chapter=together&step=rug_pull")

    other = page.context.new_page()
    other.goto(page.url.replace("rug_pull", "trap"))
    expect(cell(other, "trap")).to_be_visible()
    page.reload()
    expect(cell(page, "rug_pull")).to_be_visible()

    page.get_by_role("link", name="Too low").click()
    expect(cell(page, "no_row")).to_be_visible()
    for name in ("rug_pull", "line_up", "first_card"):
        page.go_back()
        expect(cell(page, name)).to_be_visible()
    press(page, choice(page, "41"))
    expect(cell(page, "first_card").locator(".moral")).to_be_visible()
    expect(cell(other, "trap")).to_be_visible()
