import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from engine.text.catalogue import LANGUAGES, text
from pages.views.classroom import lesson_plan
from tests.support.chromium import DOUBLE_TAP, TABLE, choice, idle, in_plain_view, overflows, tool
from tests.support.room import button

pytestmark = pytest.mark.thorough


def to_asking(owner):
    owner.get_by_role("radio", name="Ask").click()


def ask(owner, key):
    to_asking(owner)
    button(owner, key).click()
    owner.wait_for_selector(TABLE)
    idle(owner)
    button(owner, "ask-class").click()


def faults(page):
    found = Axe().run(page, context={"include": [[".stMain"]], "exclude": [[".js-plotly-plot"]]})
    return [(fault["id"], node["html"][:200]) for fault in found.response["violations"] for node in fault["nodes"]]


def test_three_pupils_answer_through_a_reload_and_a_restart(room):
    owner, anna, bence = room.owner, room.join("Anna", phone=True), room.join("Bence", "/rules", color_scheme="dark")
    cili = room.join("Cili")
    ask(owner, "sheet-A")
    choice(anna, "33").tap()
    expect(anna.locator(".prompt")).to_contain_text("Your answer: 33")
    anna.wait_for_timeout(DOUBLE_TAP)
    choice(anna, "49").tap()
    choice(bence, "64").click()
    expect(owner.locator(".answers-in")).to_contain_text("2 / 3")
    expect(owner.locator(".spread")).to_have_count(0)
    in_plain_view(owner.locator(".felt"))
    assert not faults(anna)
    anna.reload()
    expect(anna.locator(".prompt")).to_contain_text("Your answer: 49")

    room.server.kill()
    room.server.start()
    room.open()
    to_asking(owner)
    expect(owner.locator(".answers-in")).to_contain_text("2 / 3")
    for pupil in (anna, bence, cili):
        expect(pupil.locator(".offline")).to_have_count(0)
    expect(cili.locator(".trouble")).to_be_empty()
    idle(cili)
    choice(cili, "49").click()
    expect(owner.locator(".answers-in")).to_contain_text("3 / 3")

    tool(owner, "reveal").click()
    expect(owner.locator(".spread li")).to_have_text([re.compile(r"49\s*2"), re.compile(r"64 ✓\s*1")])
    expect(anna.locator(".words")).to_have_text("Your answer: 49. Better: 64.")
    expect(bence.locator(".words")).to_contain_text("is right")
    in_plain_view(anna.locator(".spread"))
    assert not (overflows(anna) or faults(anna) or faults(bence))
    tool(owner, "play-49").click()
    expect(owner.locator(".count")).to_have_text("4/4")
    assert owner.locator(".felt").bounding_box()["width"] > 900
    tool(owner, "next").click()
    expect(anna.locator(".stMain")).to_contain_text("no question just now")


def test_a_pupil_receives_nothing_when_another_answers(room):
    heard = []

    def listen(context):
        context.on(
            "page",
            lambda page: page.on("websocket", lambda line: line.on("framereceived", lambda frame: heard.append(frame))),
        )

    anna, bence = room.join("Anna", prepare=listen), room.join("Bence")
    ask(room.owner, "game-football")
    anna.wait_for_selector(TABLE)
    idle(anna)
    anna.wait_for_timeout(1000)
    before = len(heard)
    bence.locator(".hand button:enabled").first.click()
    expect(room.owner.locator(".answers-in")).to_contain_text("1 / 2")
    anna.wait_for_timeout(600)
    assert len(heard) == before > 0
    tool(room.owner, "reveal").click()
    expect(room.owner.locator(".words")).to_contain_text("Why not")
    expect(anna.locator(".words")).to_contain_text("You did not answer")


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_lesson_plan_prints_on_three_pages(browser, language):
    page = browser.new_page()
    page.set_content(lesson_plan.document(text(language)))
    assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(prefer_css_page_size=True))) == 3
    page.close()
