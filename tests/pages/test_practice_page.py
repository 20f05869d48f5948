import pytest

from engine.practice import jobs, supply
from engine.practice.rating import rating_of
from engine.store.rows import new_id
from engine.text.catalogue import LANGUAGES, text
from engine.variants import VARIANTS
from pages.widgets.markup import suited
from tests.support.app import click, offers, open_app, press, table, turn_to, words
from tests.support.practising import miss_a_step, with_match
from tests.support.server import eventually

t = text()


def question(app):
    return table(app).screen.table.position()


def store_of(app):
    return app.session_state["visit"].store


@pytest.mark.parametrize(
    "variant", [pytest.param(name, marks=() if name == "rows" else pytest.mark.thorough) for name in VARIANTS]
)
def test_a_puzzle_gives_its_reason_and_the_next_one_waits(variant):
    app = open_app("practice", game=variant)
    first = question(app)
    assert t(f"practice.theme.{first.exercise.theme}") in words(app)
    press(app, "answer")
    _, claims = jobs.reason(first.exercise, None)
    assert suited(t(claims[0].words(first.exercise.game))) in words(app)
    assert list(offers(app)) == ["next"]
    assert f"<b>{rating_of(store_of(app), variant).level}</b>" in words(app)
    eventually(lambda: supply._stock[variant])
    tab = table(app).send("next")
    assert tab.moves and tab.decision != first.stamp


def test_two_tabs_share_one_question_and_one_answer():
    browser = new_id()
    first, second = (open_app("practice", browser, game="football") for _ in range(2))
    asked, late = question(first), table(second)
    assert question(second) == asked
    press(first, asked.exercise.tempting)
    late.send(asked.exercise.right[0], asked.stamp)
    assert t("practice.missed") in words(second) and t("practice.missed") in words(turn_to(first, "practice"))
    rating = rating_of(store_of(first), "football")
    assert (rating.answered, rating.solved) == (1, 0)


def test_everybody_gets_the_same_puzzle_of_the_day():
    one, other = click(open_app("practice"), "daily"), open_app("practice", puzzle="daily", lang="hu")
    assert question(one) == question(other)
    press(one, question(one).exercise.right[0])
    assert t("practice.solved") in words(one) and question(other).status == "open"
    assert turn_to(one, "practice").button("daily").label.startswith("✓")


@pytest.mark.thorough
@pytest.mark.parametrize("language", LANGUAGES)
def test_mistakes_and_rules_are_asked_before_new_puzzles(language):
    app, said, sources = open_app("players", lang=language), text(language), set()
    course = VARIANTS["rows"].course
    count = len(with_match(store_of(app), "rows").mistakes)
    miss_a_step(store_of(app), course, f"check-{next(iter(course.rules))}")
    turn_to(app, "practice", game="rows")
    assert said("practice.due", n=count + 1) in words(app)
    assert any("y2" in str(each.proto) for each in app.get("bidi_component"))  # the chart, with its points lost
    for _ in range(count + 1):
        sources.add(question(app).source)
        while "next" not in offers(app):
            press(app, table(app).moves[0])
        press(app, "next")
    assert sources == {"mistake", "rule"} and question(app).source == "new"
