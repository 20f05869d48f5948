from itertools import cycle, islice
from random import Random

import pytest

from engine import variants
from engine.bots import reader
from engine.coach.predictability import ENOUGH, grade
from engine.games.football import Football
from engine.games.race import Race
from engine.text.catalogue import LANGUAGES, text
from tests.support.grading import PLAIN_HABITS, memories

FOOTBALL = Football()
MIXED = ("random", "highest", "reader", "master", "random")


def graded(game, player, games, seed=1, opponent="random"):
    *_, memory = None, *memories(game, variants.bot(game, player), [opponent] * games, seed)
    found = grade(game, memory)
    for language in LANGUAGES if found else ():
        assert all(map(text(language), (found.title, *found.words, *found.figures)))
    return found


@pytest.mark.parametrize(("seed", "opponent"), [(1, "random"), (2, "master")])
def test_the_grade_tells_highest_random_and_master_apart(seed, opponent):
    highest, random, master = (graded(FOOTBALL, name, 25, seed, opponent) for name in ("highest", "random", "master"))
    assert (highest.level, random.level, master.level) == ("open_book", "wasteful", "poker_face")
    assert highest.edge > random.edge > master.edge + 0.3


@pytest.mark.parametrize("games", [0, ENOUGH - 1])
def test_a_few_games_tell_nothing_even_of_the_plainest_habit(games):
    assert graded(FOOTBALL, "highest", games) is None


def test_a_wide_estimate_gives_no_grade():
    grades = [graded(FOOTBALL, "random", ENOUGH, seed) for seed in range(8)]
    assert {found and found.level for found in grades} == {None, "wasteful"}


@pytest.mark.parametrize("habit", PLAIN_HABITS)
@pytest.mark.parametrize("opponents", [MIXED, ("highest",) * ENOUGH, ("reader",) * ENOUGH])
def test_a_plain_habit_is_an_open_book_as_soon_as_there_are_enough_games(habit, opponents):
    for seed in range(2):
        *_, memory = memories(FOOTBALL, PLAIN_HABITS[habit](Random(seed)), opponents, seed)
        assert grade(FOOTBALL, memory).level == "open_book"


@pytest.mark.parametrize(("player", "level"), [("random", "wasteful"), ("master", "poker_face")])
def test_mixed_opponents_never_give_a_player_without_habits_a_false_grade(player, level):
    series = (memories(FOOTBALL, variants.bot(FOOTBALL, player), islice(cycle(MIXED), 12), seed) for seed in range(4))
    grades = (grade(FOOTBALL, memory) for each in series for memory in each)
    assert {found.level for found in grades if found} == {level}


def test_tallies_stored_without_their_squares_still_count():
    *_, memory = memories(FOOTBALL, variants.bot(FOOTBALL, "highest"), MIXED, 0)
    whole, dossier = reader.evidence(FOOTBALL, memory), memory["football"]
    short = reader.evidence(FOOTBALL, {"football": dossier | {"tallies": [each[:5] for each in dossier["tallies"]]}})
    assert (short.matches, short.edge, short.habit) == (len(MIXED), whole.edge, whole.habit)
    assert -1 < short.low < whole.low


def test_the_races_secret_is_predictable_but_safe_until_the_ace_beats_the_king():
    assert graded(Race(), "highest", ENOUGH).level == "safe_habit"
    assert graded(Race(ace_beats_king=True), "highest", ENOUGH).level == "open_book"
