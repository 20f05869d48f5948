"""Every step and every answer of every course, on the real engine and in every language."""

import re
import subprocess
import sys
from collections import Counter

import pytest

from engine.games.football import HalfTime, Kicked, Scored, Tied
from engine.games.race import Ran
from engine.games.rows import FULL, RowGame
from engine.games.table import Collected
from engine.lessons.course import Step
from engine.lessons.goals import hauls, placing
from engine.lessons.scene import YOU
from engine.lessons.tasks import Order, Play, Predict, same_rank
from engine.text.catalogue import LANGUAGES, entries, text
from engine.text.narration import narrate
from engine.variants import VARIANTS, variant_of
from tests.support.games import COURSES
from tests.support.lessons import nodes

CELLS = [cell for course in COURSES.values() for cell in course.cells.values()]
STEPS = [cell for cell in CELLS if not cell.checks]
CHECKS = [cell for cell in CELLS if cell.checks]

# The rules of play, listed apart from the courses so that a course cannot quietly drop one.
RULES = {
    "football": "kick spent goal kick_off tie bonus bonus_gone half_time full_time",
    "race": "difference tie pick_up finish last_place standstill ace",
    "rows": "deal closest sixth penalty too_low lowest_first changed_table in_turn leftover limit",
    "circle": "deal closest wrap sixth colours raised suits lowest_first highest in_turn lead no_wrap",
    "matchsticks": "lay head anyones not_cards stick negative too_late left_over own_head own_stick new_match",
}


def named(cell):
    return f"{cell.variant}-{cell.name}"


def endings(tree, status):
    return [node for node in nodes(tree) if node.status == status]


def follow(variant, step, *keys):
    node = COURSES[variant].cells[step].tree()
    for key in keys:
        node = next(child for choice, child in node.branches if choice.key == key)
    return node


def assert_sound(cell, tree):
    """The position could be real, the task can be met, and all that can be said about it can be said."""
    scene = tree.run.start
    assert variant_of(scene.game).name == cell.variant
    hands = [scene.game.hand(scene.state, seat) for seat in range(scene.game.seats)]
    assert len({len(hand) for hand in hands}) == 1
    if isinstance(scene.game, RowGame):
        rows = [row.cards for row in scene.board.rows]
        assert len(rows) == scene.game.row_count and all(1 <= len(row) <= FULL for row in rows)
        assert max(Counter(card for cards in rows + hands for card in cards).values()) == 1
    task = cell.source.task
    assert endings(tree, "solved")
    if isinstance(task, Predict):
        assert len(tree.right) == 1 < len(tree.branches)
    if isinstance(task, Play) and not isinstance(task.goal.aim, str):
        assert {task.goal.read(node.run) for node in endings(tree, "solved")} == {task.goal.aim}
    phrases = {cell.words(part) for part in ("ask", "hint", "moral")}
    for node in nodes(tree):
        assert len({choice.key for choice, _ in node.branches}) == len(node.branches)
        assert node.right or node.status != "open"
        phrases |= {*node.slip, *(choice.label for choice, _ in node.branches), node.prompt or cell.words("ask")}
        phrases |= {narrate(scene.game, event, scene.cast) for event in node.run.events}
    for language in LANGUAGES:
        assert all(text(language)(words).strip() for words in phrases)


@pytest.mark.parametrize("cell", STEPS, ids=named)
def test_a_step_can_be_solved_and_explains_each_wrong_answer(cell):
    assert_sound(cell, cell.tree())
    assert endings(cell.tree(), "missed") or cell.name == "all_thirteen"
    assert all(node.run.events for node in endings(cell.tree(), "missed")) or cell.name == "share_out"


@pytest.mark.parametrize("cell", CHECKS, ids=named)
def test_the_check_draws_fresh_positions_in_which_the_rule_matters(cell):
    trees = [cell.tree(seed) for seed in range(25)]
    for tree in trees:
        assert_sound(cell, tree)
        assert endings(tree, "missed")
        assert any(cell.source.shows(node.run) for node in nodes(tree) if not node.branches)
    assert len({tree.run.start for tree in trees}) > 20
    assert cell.tree(0, draw=1).run.start != cell.tree(0).run.start


@pytest.mark.parametrize("rule", ["changed_table", "in_turn", "leftover", "limit"])
def test_no_question_of_the_check_hangs_on_a_free_choice_of_row(rule):
    for seed in range(60):
        run = COURSES["rows"].cells[f"check-{rule}"].tree(seed).branches[0][1].run
        for haul in (haul for haul in run.all(Collected) if not haul.sixth):
            assert rule == "changed_table"  # the one question that says which row Pip takes: the cheapest
            assert sum(run.game.total(row.cards) <= haul.points for row in run.before(haul).rows) == 1


@pytest.mark.parametrize("variant", VARIANTS)
def test_every_rule_is_taught_by_steps_in_which_it_is_at_work_and_then_asked(variant):
    course = COURSES[variant]
    assert [cell.source.name for cell in course.chapters["check"]] == RULES[variant].split()
    for name, rule in course.rules.items():
        assert course.revision(name), name
        for cell in course.teaching(name):
            assert any(rule.shows(node.run) for node in nodes(cell.tree()) if not node.branches), (name, cell.name)
    for cell in course.cells.values():
        if isinstance(cell.source, Step):
            assert set() < set(cell.source.rules.split()) <= course.rules.keys()


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_catalogue_has_the_words_of_its_course_and_no_others(variant):
    course = COURSES[variant]
    used = {cell.words(part).key for cell in course.cells.values() for part in ("ask", "hint", "moral")}
    used |= {course.title(chapter).key for chapter in course.chapters if chapter != "check"}
    assert used == {f"lessons_{variant}.{key}" for key in entries("en", f"lessons_{variant}")}


def test_the_courses_are_long_and_mixed():
    assert len(STEPS) >= 60
    assert {type(cell.source.task) for cell in STEPS} == {Play, Predict, Order}
    for course in COURSES.values():
        assert len(course.cells) == sum(map(len, course.chapters.values()))
        kinds = Counter(type(cell.source.task) for cell in course.cells.values() if not cell.checks)
        assert min(kinds[Play], kinds[Predict]) >= 5


def test_two_ties_and_a_goal():
    events = follow("football", "two_ties", "K", "Q", "7").run.events
    assert [type(event) for event in events] == [Tied, Tied, Kicked, Scored]
    assert follow("football", "half_time", "0").run.all(HalfTime)


def test_queen_against_seven_moves_five():
    assert [dash.places for dash in follow("race", "queen_seven", "5").run.all(Ran)] == [5]


def test_all_thirteen_cards_leave_the_pawns_level_in_any_order():
    ends = endings(follow("race", "all_thirteen"), "solved")
    assert len(ends) == 6
    assert all(len(set(node.run.board.pawns)) == 1 for node in ends)


@pytest.mark.parametrize(
    ("step", "score"),
    [("both", "24"), ("two_sticks", "12"), ("ouch", "-8"), ("forgot_both", "1.5"), ("even_out", "6")],
)
def test_the_worked_matchstick_scores(step, score):
    assert [choice.key for choice in follow("matchsticks", step).right] == [score]
    assert follow("matchsticks", "keep_it", "keep").run.outcome.scores[0] == -4.5


def test_every_answer_that_meets_the_goal_is_accepted():
    assert [choice.key for choice in follow("football", "first_kick").right] == ["8", "9", "10", "J", "Q", "K"]
    assert [choice.key for choice in follow("race", "leave_low").right] == ["10", "Q"]


def test_a_peeking_opponent_finds_the_reply_that_hurts():
    assert follow("football", "count_cards", "9").run.moves == ((9, 10),)


@pytest.mark.parametrize(
    ("variant", "step", "key", "words"),
    [
        ("football", "pips_bonus", "0", "You forgot the tie"),
        ("football", "pips_bonus", "3", "Pip’s card is the higher one"),
        ("football", "first_goal", "Q", "No goal this way"),
        ("race", "queen_seven", "12", "only the difference: 12 − 7"),
        ("rows", "closest", "row 2", "ends in 62, which is higher than your 61"),
        ("rows", "closest", "row 1", "but 57 is closer"),
        ("rows", "rug_pull", "row 2", "that row ends in 6"),
        ("rows", "add_up", "21", "Your own 60 does not count"),
        ("rows", "line_up", "58", "17 is lower"),
        ("circle", "same_rank", "row 6", "its suit is above your 8♥"),
        ("circle", "round", "none", "goes round to the highest end, K♣"),
        ("matchsticks", "forgot_both", "6.5", "Only a collected head adds 5"),
        ("matchsticks", "forgot_both", "4", "that costs 5"),
        ("matchsticks", "no_cards", "seat 0", "halves do not count"),
        ("matchsticks", "both", "19", "Add the head first"),
        ("matchsticks", "too_late", "11", "You lay after the row has been collected"),
    ],
)
def test_a_mistake_gets_its_own_explanation(variant, step, key, words):
    assert words in text("en")(follow(variant, step, key).slip[0])


def slips(variant, rule):
    """Each wrong answer to a question of the check, in many positions: its run, its key and its explanation."""
    trees = (COURSES[variant].cells[f"check-{rule}"].tree(seed) for seed in range(25))
    return [(node.run, choice.key, node.slip[0]) for tree in trees for choice, node in tree.branches if node.slip]


def test_counting_the_card_that_was_played_is_explained_as_that_whoever_collects_its_row():
    found = 0
    for run, key, slip in slips("rows", "leftover"):
        extra, placed = float(key) - run.board.piles[YOU].score, placing(run)
        if slip.key.endswith("own_card_left"):
            assert extra == run.game.points(placed.card)
            found += 1
        elif slip.key.endswith("rows_left"):
            row = run.board.rows[placed.row].cards
            assert placed.card in row[1:] + row[:-1] and extra == run.game.total(row)
    assert found == 25


def test_the_halves_are_blamed_only_where_counting_them_makes_six():
    blamed = [
        dict(slip.facts)["count"]
        for rule in ("anyones", "not_cards")
        for _, _, slip in slips("matchsticks", rule)
        if "halves_no_cards" in slip.key
    ]
    assert blamed and all(count >= FULL - 1 for count in blamed)


def test_a_row_that_loses_by_its_suit_alone_is_explained_by_the_suits():
    by_suit = [
        slip
        for run, key, slip in slips("circle", "closest") + slips("circle", "wrap") + slips("circle", "suits")
        if key != "none"
        and same_rank(run.game, run.start.board.ends[int(key[-1]) - 1], run.start.board.ends[placing(run).row])
    ]
    assert any("suit_of_end" in slip.key for slip in by_suit)
    assert not any("not_closest" in slip.key or "not_highest" in slip.key for slip in by_suit)


@pytest.mark.parametrize("variant", VARIANTS)
def test_each_wrong_answer_in_the_check_is_traced_to_a_rule(variant):
    course = COURSES[variant]
    of_the_circle = {"only_joined", "sixth_comes", "haul_counts", "rows_left", "own_card_left"}
    assert course.slips.keys() <= course.rules.keys()
    for rule in course.rules:
        traced = {slip.key: course.broken_by(slip, rule) for _, _, slip in slips(variant, rule)}
        untraced = {key.rpartition(".")[2] for key, broken in traced.items() if not broken}
        assert untraced <= (of_the_circle if variant == "matchsticks" else set()), rule


@pytest.mark.parametrize("cell", CELLS, ids=named)
def test_the_words_fit_the_board_however_a_screen_draws_it(cell):
    """An upright screen lists the rows and moves the seats, so the words name cards and rows, never where they lie."""
    shapes = {
        "en": r"outward|clockwise|in a circle|circle is|is a circle|on the (left|right)",
        "hu": r"kifelé|körben|[Aa] kör |egy kör|\b(bal|jobb) oldal",
    }
    scene = cell.tree().run.start
    asked = {language: " ".join(text(language)(cell.words(part)) for part in ("ask", "hint")) for language in shapes}
    assert not any(re.search(shapes[language], words) for language, words in asked.items())
    if isinstance(scene.game, RowGame):
        hands = [card for seat in range(scene.game.seats) for card in scene.game.hand(scene.state, seat)]
        cards = hands + [card for row in scene.board.rows for card in row.cards]
        for language, words in asked.items():
            there = {text(language)(scene.game.deck.label(card)) for card in cards}
            assert set(re.findall(r"\w+[♣♦♥♠]", words)) <= there


def test_the_circle_begins_with_a_haul_and_needs_no_suits_until_it_teaches_them():
    course = COURSES["circle"]
    cells = list(course.cells.values())
    assert all(hauls(node.run)[0].points > 0 for node in endings(cells[0].tree(), "solved"))
    for cell in cells[: cells.index(course.teaching("suits")[0])]:
        runs = [node.run for node in nodes(cell.tree()) if not node.branches]
        assert not any(map(course.rules["suits"].shows, runs)) or cell.source.task.blind


def test_the_lessons_import_nothing_heavy():
    code = "import sys, engine.lessons.study; print({'numpy', 'numba', 'streamlit', 'plotly'} & set(sys.modules))"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout.strip() == "set()"
