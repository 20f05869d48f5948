"""Working through a course: retries, hints, stars, the check, and progress that is saved and read back."""

import json
from functools import reduce
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.lessons.progress import Summary, summary, write
from engine.lessons.scene import YOU
from engine.lessons.study import Study
from engine.lessons.tasks import Play
from engine.text.catalogue import text
from engine.variants import VARIANTS
from tests.support.games import COURSES


def start(variant="football", step=None):
    study = Study.resume(COURSES[variant], None, seed=7)
    return study.redo(study.course.cells[step]) if step else study


def reload(study):
    return Study.resume(study.course, json.loads(json.dumps(write(study.progress))), seed=99)


def now(study):
    return study.attempt(study.cell)


def wrong_keys(study):
    return [choice.key for choice in now(study).offered if choice not in now(study).decision.right]


def solve(study):
    cell = study.cell
    while not study.solved(cell):
        study = study.answer(now(study).decision.right[0].key)
    return study


def miss(study, slip):
    """In the check, give the wrong answer that gets this explanation, in the first position that has one."""
    keys = [choice.key for choice, node in now(study).decision.branches if node.slip and slip in node.slip[0].key]
    return study.answer(keys[0]) if keys else miss(study.redo(study.cell), slip)


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_course_runs_to_its_end_with_a_reload_after_every_cell(variant):
    study, seen = start(variant), []
    while study.upcoming:
        seen.append(study.cell.name)
        study = reload(solve(study))
    count = len(study.course.cells)
    assert seen == list(study.course.cells)
    assert summary(COURSES[variant], write(study.progress)) == Summary(count, count, 3 * count, 3 * count)


@pytest.mark.parametrize("variant", VARIANTS)
def test_no_wrong_answer_strands_a_lesson(variant):
    for cell in COURSES[variant].cells.values():
        study = start(variant, cell.name)
        while not study.solved(cell):
            for key in wrong_keys(study):
                missed = study.answer(key)
                assert now(missed).status == "missed" and now(missed).node.slip
                assert solve(missed.retry()).mark(cell).stars == 2
            study = study.answer(now(study).decision.right[0].key)


def test_a_wrong_answer_can_be_followed_at_once_by_another_but_not_by_itself():
    missed = start(step="two_ties").answer("K").answer("3")
    assert missed.answer("3") == missed
    assert [choice.key for choice in now(reload(missed).answer("Q")).picks] == ["K", "Q"]


def test_a_move_made_over_a_played_out_miss_is_a_new_take():
    missed = start().answer("2")
    assert [study.answer("9").mark(missed.cell).takes for study in (missed, missed.retry())] == [1, 0]


def test_hints_come_in_stages_and_cost_stars():
    study, offered = start(), []
    for _ in range(3):
        study = study.hint()
        offered.append(len(now(study).offered))
    assert offered == [13, 9, 9]
    assert study.hint() == study
    assert dict(now(study).hints[-1].facts)["answer"] == now(study).decision.right[0].label
    assert solve(study).mark(study.cell).stars == 1


@pytest.mark.parametrize("variant", VARIANTS)
def test_every_hint_helps_whichever_wrong_answers_were_tried(variant):
    for cell in (cell for cell in COURSES[variant].cells.values() if not cell.checks):
        study = start(variant, cell.name)
        while not study.solved(cell):
            wrong = wrong_keys(study)
            for tried in ([], wrong[::2], wrong):
                helped = reduce(Study.answer, tried, study).retry()
                assert now(helped).may_hint == (tried != wrong)
                while now(helped).may_hint:
                    before, helped = now(helped), helped.hint()
                    [added] = now(helped).hints[len(before.hints) :]
                    assert (added.key == "lessons.hint.fewer") == (len(now(helped).offered) < len(before.offered))
            study = study.answer(now(study).decision.right[0].key)


def test_a_step_with_no_wrong_answer_has_no_hint_to_pay_for():
    study = start("race", "all_thirteen")
    assert study.hint() == study


@pytest.mark.parametrize("variant", VARIANTS)
def test_the_story_of_a_miss_gives_the_learner_no_move_that_they_did_not_make(variant):
    for cell in (cell for cell in COURSES[variant].cells.values() if isinstance(cell.source.task, Play)):
        study = start(variant, cell.name)
        for key in wrong_keys(study):
            missed = now(study.answer(key))
            assert bool(missed.sequel) == bool(missed.supposed)
            if missed.scripts and missed.picks[0].card:
                assert missed.scripts[YOU] == (missed.picks[0].card, *missed.scene.scripts[YOU][1:])


def test_a_half_that_is_kept_is_told_as_kept_and_its_later_laying_as_a_sequel():
    missed = now(start("matchsticks", "lay_head").answer("keep"))
    story, sequel = (" ".join(map(text("en"), told)) for told in (missed.story, missed.sequel))
    assert "You lay no match this time" in story and "You lay your match" not in story
    assert "You lay your match" in sequel


@pytest.mark.parametrize(
    ("variant", "asked", "slip", "rule", "chapter"),
    [
        ("race", "tie", "no_bonus", "tie", "ties"),
        ("race", "tie", "whole_card", "difference", "running"),
        ("football", "bonus", "wrong_way", "kick", "kick"),
        ("rows", "sixth", "not_one_each", "penalty", "points"),
        ("rows", "leftover", "own_card_left", "leftover", "ending"),
        ("matchsticks", "stick", "head_adds", "head", "head"),
    ],
)
def test_a_missed_check_leads_to_the_rule_that_the_answer_broke(variant, asked, slip, rule, chapter):
    missed = miss(start(variant, f"check-{asked}"), slip)
    assert (missed.broken_rule, missed.revise().cell.chapter) == (rule, chapter)


def test_a_course_opens_at_its_first_unsolved_step_even_after_the_check():
    study = solve(start("race")).turn_to("check")
    while study.upcoming:
        study = solve(study)
    assert reload(study).turn_to().cell.name == "queen_seven"


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_course_that_the_last_release_saved_opens_whole(variant):
    saved = json.loads((Path(__file__).parents[1] / "cases" / "courses.json").read_text())[variant]
    study = Study.resume(COURSES[variant], saved, seed=1)
    assert all(study.solved(cell) and study.mark(cell).stars == 3 for cell in study.course.cells.values())


def test_doing_a_step_again_keeps_its_best_stars():
    cell = start().cell
    once = solve(start().answer("2"))
    twice = solve(once.redo(cell))
    thrice = solve(twice.redo(cell).hint().hint())
    assert [study.mark(cell).stars for study in (once, twice, thrice)] == [2, 3, 3]


def test_a_missed_check_sends_the_learner_to_the_chapter_and_back_to_a_fresh_position():
    study = start()
    while study.cell.name != "check-bonus":
        study = solve(study)
    asked = now(study).scene
    assert study.hint() == study
    study = miss(study, "bonus_")
    assert not now(study).offered
    study = study.revise()
    assert (study.cell.chapter, study.cell.name) == ("ties", "pips_bonus")
    study = solve(solve(study))
    assert study.cell.name == "check-bonus"
    assert now(study).status == "open" and now(study).scene != asked


def test_a_chapter_opens_at_its_first_unsolved_step():
    study = solve(start().turn_to("ties")).turn_to("kick")
    assert study.cell.name == "first_kick"
    assert study.turn_to("ties").cell.name == "pips_bonus"


def test_a_learner_who_has_not_begun_has_nothing():
    assert summary(COURSES["race"], None) == Summary(0, len(COURSES["race"].cells), 0, 3 * len(COURSES["race"].cells))


def test_bad_values_and_unknown_steps_cost_only_themselves():
    marks = {"first_kick": {"stars": 2}, "big_win": {"stars": 99}, "gone": {"stars": 3}, "block": "?"}
    found = summary(COURSES["football"], {"seed": "x", "at": 5, "marks": marks})
    assert (found.done, found.stars) == (1, 2)


ANY = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=3),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner, max_size=3),
    max_leaves=6,
)
NAMES = st.sampled_from(["first_kick", "two_ties", "check-kick"])
KEYS = st.lists(st.sampled_from(["K", "Q", "7", "3", "0", "x"]), max_size=5)
MARKS = st.fixed_dictionaries({}, optional={"answers": KEYS, "tried": KEYS, "hints": st.integers(-1, 4), "draw": ANY})
SAVED = st.fixed_dictionaries(
    {}, optional={"seed": ANY, "at": NAMES | ANY, "after": NAMES | ANY, "marks": st.dictionaries(NAMES, MARKS | ANY)}
)


@given(SAVED | ANY)
def test_any_saved_value_leaves_the_course_usable(saved):
    study = Study.resume(COURSES["football"], saved, seed=1)
    cell = study.cell
    assert summary(COURSES["football"], saved).done <= 3
    assert solve(study.retry()).solved(cell)
