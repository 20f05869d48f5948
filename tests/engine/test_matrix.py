import numpy as np
import pytest

from engine.bots import arena
from engine.bots.football import MASTER
from engine.bots.simple import RANDOM
from engine.games.football import Football
from engine.solver.football import analyse
from engine.solver.matrix import GAP, solve
from tests.benchmarks.highs import highs_value


def degenerate(rng):
    """Ties, repeated and nearly repeated rows, low rank and tiny differences."""
    height, width = rng.integers(1, 14, 2)
    match rng.integers(4):
        case 0:
            payoff = rng.integers(-1, 2, (height, width)).astype(float)
        case 1:
            payoff = rng.uniform(-1, 1, (4, 5))[np.ix_(rng.integers(4, size=height), rng.integers(5, size=width))]
        case 2:
            payoff = rng.uniform(-0.5, 0.5, (height, 3)) @ rng.uniform(-0.5, 0.5, (3, width))
        case _:
            payoff = rng.choice([-1, 1]) * (1 - 10.0 ** -rng.integers(0, 10, (height, width)))
    return np.clip(payoff + rng.choice([0, 1e-15, 1e-11, 1e-9, 1e-7]) * rng.normal(size=payoff.shape), -1, 1)


def check(payoff):
    found = solve(payoff)
    for mix in (found.rows, found.columns):
        assert mix.min() >= 0 and abs(mix.sum() - 1) < 1e-12
    floor, ceiling = (found.rows @ payoff).min(), (payoff @ found.columns).max()
    assert ceiling - floor < GAP and floor - 1e-12 <= found.value <= ceiling + 1e-12
    return found.value


def test_degenerate_games_agree_with_highs():
    rng = np.random.default_rng(0)
    for payoff in (degenerate(rng) for _ in range(300)):
        assert check(payoff) == pytest.approx(highs_value(payoff), abs=1e-6)


def test_games_from_real_play_agree_with_highs():
    for bout in arena.bouts(Football(), [MASTER, RANDOM], 8, 0):
        for payoff in (analyse(step.before).payoff for step in bout.match.steps):
            assert check(payoff) == pytest.approx(highs_value(payoff), abs=1e-6)


def test_every_answer_proves_itself():
    rng = np.random.default_rng(1)
    for _ in range(10_000):
        check(degenerate(rng))


def test_rock_paper_scissors_for_high_stakes():
    found = solve([[0, -1000, 1000], [1000, 0, -1000], [-1000, 1000, 0]])
    assert found.value == pytest.approx(0, abs=1e-9)
    assert found.rows == pytest.approx([1 / 3] * 3) and found.columns == pytest.approx([1 / 3] * 3)


def test_identical_moves_share_their_odds():
    assert solve([[1, -1], [1, -1], [-1, 1]]).rows == pytest.approx([0.25, 0.25, 0.5])
    assert solve(np.ones((4, 2))).columns == pytest.approx([0.5, 0.5])


@pytest.mark.parametrize("payoff", [[], [[]], [1, 2], [[1, np.nan]], [[np.inf]], [[1], [1, 2]]])
def test_a_table_that_is_no_game_is_refused(payoff):
    with pytest.raises(ValueError):
        solve(payoff)
