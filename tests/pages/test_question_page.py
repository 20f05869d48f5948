import re
from fractions import Fraction

import pytest
from msgspec.structs import replace
from starlette.requests import Request

from engine.room import question
from engine.room.question_positions import PuzzlePosition, SheetPosition, find_puzzle
from engine.store.browsers import Browser
from engine.store.rows import new_id
from engine.text.catalogue import LANGUAGES, text
from engine.variants import VARIANTS
from pages.app.gate import COOKIE
from pages.app.session import Comfort, Visit
from pages.views.classroom import lesson_plan
from pages.views.question.answer_screen import AnswerScreen
from pages.views.question.projector_screen import ProjectorScreen
from tests.support.app import buttons, click, offers, open_app, press, sound, words
from tests.support.schooling import enrol
from tests.support.tab import Tab

pytestmark = pytest.mark.usefixtures("own_folder")


@pytest.fixture
def owner():
    (browser := Browser(new_id())).make_owner()
    return browser


def device_of(name):
    return Browser(enrol(name).browser)


def tab_at(screen, browser, language="en"):
    return Tab(screen(Visit(browser, browser.usual_player(), text(language), False, Comfort()))).wait()


def ask(position):
    question.propose(position)
    question.ask(question.current())


def test_a_question_from_the_choice_of_a_game_to_the_next_one(owner):
    anna = open_app("question", device_of("Anna").id)
    assert "no question just now" in words(anna)
    teacher = open_app("classroom", owner.id, part="question")
    click(sound(teacher.run()), "game-football")
    first = question.current()
    click(teacher, "another-position")
    assert question.current().id != first.id
    assert "no question just now" in words(sound(anna.run()))

    click(teacher, "ask-class")
    assert "0 / 1" in words(teacher)
    best = question.current().position.right[0]
    assert "You can still change it" in words(press(sound(anna.run()), best))
    assert "1 / 1" in words(sound(teacher.run()))
    assert "The coach’s choice" in words(press(teacher, "reveal"))
    assert "is right" in words(sound(anna.run()))
    assert not offers(anna)
    assert "What if" in words(press(teacher, f"play-{best}"))
    assert buttons(press(teacher, "next"), "game-")


def test_only_pupils_get_the_question_and_only_the_owner_its_controls(owner):
    ask(SheetPosition("A", 1))
    stranger = open_app("question")
    assert "Only pupils" in words(stranger)
    pupil = open_app("classroom", device_of("Anna").id)
    pupil.session_state["part"] = "question"
    assert offers(stranger) == offers(sound(pupil.run())) == {}


def test_before_the_reveal_no_screen_depends_on_the_best_answer_the_replies_or_what_others_chose(owner):
    found = find_puzzle(VARIANTS["rows"].first_game, 2)
    exercise, anna, bence = found.exercise, device_of("Anna"), device_of("Bence")
    turned = replace(exercise, right=(exercise.tempting,), tempting=exercise.right[0], theme="bait")
    heard = []
    for position in (found, PuzzlePosition(turned, ())):
        ask(position)
        now, tabs = question.current(), [tab_at(AnswerScreen, anna), tab_at(ProjectorScreen, owner)]
        tab_at(AnswerScreen, bence).press(position.right[0])
        heard.append([message.replace(now.id, "") for tab in tabs for message in tab.look().messages])
        question.put_away(now)
    assert heard[0] == heard[1]


@pytest.mark.parametrize(
    ("variant", "seed", "language"), [("matchsticks", 7, "hu"), ("rows", 3, "en"), (None, 1, "hu")]
)
def test_every_answer_given_can_be_played_out(owner, variant, seed, language):
    """The seeds give a match to lay and a row to take."""
    ask(find_puzzle(VARIANTS[variant].first_game, seed) if variant else SheetPosition("B", seed))
    pupils = [tab_at(AnswerScreen, device_of(name), language) for name in ("Anna", "Bence", "Cili")]
    for nth, pupil in enumerate(pupils[:2]):
        pupil.press(pupil.moves[-nth])
        if "unlay" in pupil.offers():
            pupil.press(pupil.moves[0])
    projector = tab_at(ProjectorScreen, owner, language).press("reveal")
    given = set(question.answers(question.current()).values())
    assert len(given) == 2
    for answer in {*given, question.current().position.right[0]}:
        assert (
            f'data-tool="play-{answer}"' in re.search(r'<button[^>]*"true"', projector.press(f"play-{answer}").html)[0]
        )
    assert "💡" in projector.press("advice").frames[-1]["words"]
    assert [text(language)("question.yours") in pupil.look().part("side") for pupil in pupils] == [True, True, False]


def test_another_page_offers_a_pupil_the_question_while_it_is_open():
    app = open_app("home", device_of("Anna").id)
    assert not buttons(app, "to-question")
    ask(SheetPosition("A", 1))
    assert not buttons(open_app("home"), "to-question")
    assert click(sound(app.run()), "to-question").session_state["visit"].leaving["address"] == "/question"
    question.put_away(question.current())
    assert not buttons(sound(app.run()), "to-question")


def test_a_tap_that_comes_after_the_reveal_is_refused():
    pupil = device_of("Anna")
    ask(SheetPosition("A", 1))
    tab = tab_at(AnswerScreen, pupil)
    question.reveal(question.current())
    assert "You did not answer" in tab.send("64").html
    assert tab.part("notice")


def test_the_lesson_plan_is_for_the_owner_alone(owner):
    def status(cookie):
        scope = {"type": "http", "headers": [(b"cookie", cookie.encode())], "path_params": {"language": "hu"}}
        return lesson_plan.ROUTE.endpoint(Request(scope)).status_code

    assert [status(f"{COOKIE}={each.id}") for each in (owner, device_of("Anna"))] == [200, 404]
    assert status("") == 404


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_plan_takes_45_minutes_and_its_printed_sums_are_true(language):
    _, plan, sheet, answers = lesson_plan.document(text(language)).split("<article")
    spans = [tuple(map(int, each)) for each in re.findall(r">(\d+)–(\d+)<", plan)]
    assert [start for start, _ in spans] + [45] == [0] + [end for _, end in spans]
    assert not re.search(r"\d/\d", plan + sheet)

    sums = re.findall(r"(\d[\d/]*(?: [−×·] [\d/]+)*) = ([\d/]+)(?![\d%])", answers)
    assert len(sums) == 30
    for left, right in sums:
        first, *rest = (Fraction(each) for each in left.split()[::2])
        assert (first - sum(rest) if "−" in left or not rest else first * rest[0]) == Fraction(right)
