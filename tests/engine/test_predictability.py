import pytest

from engine import variants
from engine.bots import arena
from engine.coach.predictability import ENOUGH, grade
from engine.games.football import Football
from engine.games.race import Race
from engine.text.catalogue import LANGUAGES, text

FOOTBALL = Football()


def graded(game, player, games, seed=1, opponent="random"):
    memory, reader = None, variants.bot(game, "reader")
    for bout in arena.bouts(game, [variants.bot(game, player), variants.bot(game, opponent)], games, seed):
        memory = reader.learn(bout.match, 1, memory)
    found = grade(game, memory)
    for language in LANGUAGES:
        assert all(map(text(language), (found.title, *found.words, *found.figures)))
    return found


@pytest.mark.parametrize(("seed", "opponent"), [(1, "random"), (2, "master")])
def test_the_grade_tells_highest_random_and_master_apart(seed, opponent):
    highest, random, master = (graded(FOOTBALL, name, 25, seed, opponent) for name in ("highest", "random", "master"))
    assert (highest.level, random.level, master.level) == ("open_book", "wasteful", "poker_face")
    assert highest.edge > random.edge > master.edge + 0.3


@pytest.mark.parametrize("games", [0, ENOUGH - 1])
def test_a_few_games_tell_nothing_even_of_the_plainest_habit(games):
    found = graded(FOOTBALL, "highest", games)
    assert (found.level, found.edge) == ("too_few", None)
    assert f"Finish {ENOUGH - games} more" in text()(found.words[0])


def test_a_wide_estimate_gives_no_grade():
    grades = [graded(FOOTBALL, "random", ENOUGH, seed) for seed in range(8)]
    assert {found.level for found in grades} == {"unclear", "wasteful"}
    assert all((found.edge is None) == (found.level == "unclear") for found in grades)


def test_the_races_secret_is_predictable_but_safe_until_the_ace_beats_the_king():
    assert graded(Race(), "highest", ENOUGH).level == "safe_habit"
    assert graded(Race(ace_beats_king=True), "highest", ENOUGH).level == "open_book"
