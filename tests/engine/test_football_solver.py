import json
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path
from random import Random

import numpy as np
import pytest
from msgspec.structs import replace

from engine import record
from engine.cards import ACE, KING, SUIT
from engine.games.football import Football, Pitch
from engine.solver.football import analyse, hunting_payoff, value
from engine.solver.matrix import solve

GAME = Football()
CASES = (Path(__file__).parents[1] / "cases" / "football-values.jsonl").read_text().splitlines()


def any_pitch(rng, cards):
    """Reachable or not."""
    hands = tuple(tuple(sorted(rng.sample(SUIT.cards, cards))) for _ in range(2))
    goals = rng.randrange(4), rng.randrange(4)
    return Pitch(
        hands=hands, ball=rng.randint(-2, 2), bonus=rng.choice([0, 0, 1, 3, 6]), goals=goals, half=rng.randint(1, 2)
    )


def mirrored(pitch):
    return replace(pitch, hands=pitch.hands[::-1], ball=-pitch.ball, goals=pitch.goals[::-1])


def after_each(pitch, worth):
    following = [[GAME.resolve(pitch, (card, reply))[0] for reply in pitch.hands[1]] for card in pitch.hands[0]]
    return np.array([[worth(replace(after, clashes=())) for after in row] for row in following])


@cache
def by_the_rules(pitch):
    """To the end of the half, through the engine alone."""
    return value(pitch) if len(pitch.hands[0]) in (0, 13) else solve(after_each(pitch, by_the_rules)).value


@cache
def against_random(pitch):
    return value(pitch) if pitch.over else after_each(pitch, against_random).mean(axis=1).max()


def test_values_match_an_independent_solver():
    for case in map(json.loads, CASES):
        steps = record.read(case["record"]).steps
        assert [value(step.before) for step in steps] == pytest.approx(case["expect"]["values"], abs=1e-6)


def test_known_facts():
    assert value(Pitch(goals=(1, 0), half=2)) == pytest.approx(0.773851, abs=1e-6)
    opening = analyse(Pitch())
    assert opening.value == pytest.approx(0, abs=1e-7) and opening.exact
    assert opening.mix[ACE] == opening.mix[KING] == 0
    assert hunting_payoff(Pitch()).mean(axis=1).max() == pytest.approx(0.706, abs=1e-3)


def test_any_small_position_agrees_with_a_search_by_the_rules():
    rng = Random(0)
    for pitch in (any_pitch(rng, rng.randint(1, 4)) for _ in range(150)):
        assert analyse(pitch).payoff == pytest.approx(after_each(pitch, by_the_rules), abs=1e-6)
        if pitch.half == 2:
            assert hunting_payoff(pitch) == pytest.approx(after_each(pitch, against_random), abs=1e-4)


def test_a_position_beyond_the_table_agrees_with_its_sequels():
    pitch = Pitch(hands=((1, 3, 5, 7, 9, 11, 13), (2, 4, 6, 7, 8, 10, 12)), ball=-2, bonus=2, goals=(3, 1))
    assert analyse(pitch).payoff == pytest.approx(after_each(pitch, value), abs=1e-6)


def test_swapping_seats_mirrors_the_analysis():
    rng = Random(1)
    for pitch in (any_pitch(rng, rng.randint(1, 7)) for _ in range(60)):
        first, second = analyse(pitch, 0), analyse(pitch, 1)
        assert second.payoff == pytest.approx(-first.payoff.T, abs=1e-6)
        assert analyse(mirrored(pitch), 1).mix == first.mix


def test_threads_get_the_same_answers():
    pitches = [any_pitch(Random(seed), 4) for seed in range(1000, 1100)]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(value, pitches)) == pytest.approx(list(map(by_the_rules, pitches)), abs=1e-6)


@pytest.mark.parametrize(
    "changes",
    [
        {"hands": ((1,), (1, 2))},
        {"hands": ((), ())},
        {"hands": ((2, 1), (1, 2))},
        {"hands": ((1, 1), (1, 2))},
        {"hands": ((1, 14), (1, 2))},
        {"ball": 3},
        {"bonus": -1},
        {"half": 3},
    ],
)
def test_an_impossible_pitch_is_refused(changes):
    with pytest.raises(ValueError):
        analyse(Pitch(**changes))
