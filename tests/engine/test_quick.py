"""The quick starts as data: their size, and whether the guided games explain every rule in time."""

import pytest

from engine.lessons import quick
from engine.lessons.progress import NOTE
from engine.lessons.quick import QUICK_STARTS
from engine.match import Match
from engine.store import removals
from engine.store.browsers import Browser
from engine.store.rows import new_id
from engine.text.catalogue import LANGUAGES, text
from engine.variants import variant_of
from tests.support.games import COURSES, random_match
from tests.support.lessons import nodes
from tests.support.rules_in_play import rules_in_play

SEEDS = range(150)
# Whoever learns these only as they strike has had no chance to play for them.
BEFOREHAND = {
    "half_time",
    "full_time",
    "pick_up",
    "standstill",
    "end",
    "leftover",
    "left_over",
    "own_head",
    "own_stick",
}
# The full courses also teach dealing, a game of several deals, and options that no guided game has.
NOT_IN_A_GUIDED_GAME = {"deal", "limit", "new_match", "in_turn", "lead", "no_wrap", "ace"}


def solved(course):
    return {NOTE + course.variant: {"marks": {name: {"stars": 1} for name in course.cells}}}


def guided_games(variant):
    game = QUICK_STARTS[variant].game
    yield from (random_match(game, seed) for seed in SEEDS)
    match = Match.begin(game).deal(seed=1)  # and what chance never brings: nothing but ties, or no match ever laid
    while not match.outcome.over:
        match = match.play([legal[0] if legal else None for legal in match.choices])
    yield match


def taught_at(start, match, untaught):
    """By rule, at which decision its line came, and after how many events of the match."""
    left, moments, shown = set(untaught), {}, 0

    def tell(line, number, count):
        moments.update(dict.fromkeys(left.intersection(line.rules.split()), (number, count)))
        left.difference_update(line.rules.split())

    for number, step in enumerate(match.steps):
        while line := start.line_before(match.game.view(step.before, 0), left):
            tell(line, number - 1, shown)
        while found := start.line_within(step.events, left):
            tell(found[1], number, shown + found[0])
        shown += len(step.events)
    return moments


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("variant", COURSES)
def test_a_quick_start_has_at_most_6_steps_and_200_words_even_with_the_longest_correction_at_each(variant, language):
    t, cells, said = text(language), QUICK_STARTS[variant].cells.values(), []
    for cell in cells:
        tree = list(nodes(cell.tree()))
        said += [t(cell.words("ask")), t(cell.words("moral"))]
        said += [t(node.prompt) for node in tree if node.branches]
        said.append(max((t(node.slip[0]) for node in tree if node.slip), key=lambda words: len(words.split())))
        assert any(node.status == "solved" for node in tree)
    assert len(cells) <= 6
    assert len(" ".join(said).split()) <= 200


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("variant", COURSES)
def test_a_line_is_short(variant, language):
    assert max(len(text(language)(line.words).split()) for line in QUICK_STARTS[variant].lines) <= 30


@pytest.mark.parametrize("learnt_from", ["quick start", "full course"])
@pytest.mark.parametrize("variant", COURSES)
def test_no_rule_comes_into_a_guided_game_before_it_is_explained(variant, learnt_from):
    start, course, met = QUICK_STARTS[variant], COURSES[variant], set()
    studied = start if learnt_from == "quick start" else course
    known = {rule for cell in studied.cells.values() if not cell.checks for rule in cell.source.rules.split()}
    untaught = quick.untaught(solved(studied), course)
    assert variant_of(start.game).name == variant and not known.intersection(untaught)
    for match in guided_games(variant):
        moments = taught_at(start, match, untaught)
        own = [number for number, step in enumerate(match.steps) if step.moves[0] is not None]
        steps = [number for number, step in enumerate(match.steps) for _ in step.events]
        for count, (event, rules) in enumerate(rules_in_play(match), 1):
            met |= rules
            for rule in rules - known:
                assert rule in moments, (rule, event)
                number, shown = moments[rule]
                assert shown <= count, (rule, event)
                assert rule not in BEFOREHAND or any(number < mine <= steps[count - 1] for mine in own), rule
    assert met == {rule for line in start.lines for rule in line.rules.split()}
    assert course.rules.keys() - met <= NOT_IN_A_GUIDED_GAME


def test_progress_counts_solved_steps_and_bears_nonsense():
    start = QUICK_STARTS["rows"]
    steps = len(start.cells)
    assert quick.progress(solved(start), "rows") == (steps, steps)
    assert quick.progress(solved(COURSES["rows"]) | {quick.NOTE + "rows": [7]}, "rows") == (0, steps)
    assert quick.progress({}, "a game without one") == (0, 0)


def test_undoing_a_reset_brings_back_the_stars_of_a_quick_start_begun_again():
    browser, start = Browser(new_id()), QUICK_STARTS["rows"]
    player, first = browser.usual_player(), next(iter(start.cells))
    [(key, whole)] = solved(start).items()
    player.store.set_note(key, whole)
    removal = removals.empty(player, "reset", browser)
    player.store.set_note(key, {"marks": {first: {"stars": 3}}})
    removals.undo(removal)
    stars = {name: mark["stars"] for name, mark in player.store.note(key)["marks"].items()}
    assert stars == dict.fromkeys(start.cells, 1) | {first: 3}
