import pytest

import engine
from engine import variants
from engine.bots import arena
from engine.bots.bot import Bot
from engine.bots.simple import RANDOM
from engine.game import Refusal
from engine.games.football import Football
from engine.games.race import Race
from engine.games.rows import Rows


def series(game, names, *more, **settings):
    return engine.series(game, names, *more, **settings).seats


def figures(standings):
    return [(seat.wins, seat.wins_error, seat.shared, seat.score, seat.score_error) for seat in standings]


@pytest.mark.parametrize(
    ("game", "names"),
    [
        (Football(), ["reader", "master"]),
        (Race(12, True), ["master", "reader"]),
        (Rows(3, 1), ["greedy", "random", "random"]),
    ],
)
def test_a_series_repeats_from_its_seed(game, names):
    first, again, other = (figures(series(game, names, 6, seed)) for seed in (1, 1, 2))
    assert first == again != other


def test_wins_are_counted_alone_and_for_the_right_seat():
    assert figures(series(Race(), ["highest", "highest"], 3)) == [(0, 0, 1, 0, 0)] * 2
    loser, winner = series(Race(), ["random", "highest"], 10)
    assert (loser.wins, winner.wins, winner.score) == (0, 1, 40) and winner.ms_per_move > 0


def test_standard_errors():
    assert arena.mean_and_error([0, 1, 0, 1]) == (0.5, pytest.approx((1 / 3) ** 0.5 / 2))
    assert series(Race(), ["random", "random"], 1)[0].wins_error is None


def test_memory_is_wiped_every_twenty_games():
    seen = []

    def count(match, seat, memory):
        seen.append(memory)
        return (memory or 0) + 1

    list(arena.bouts(Race(10), [Bot(RANDOM.odds, count), RANDOM], 42, 0))
    assert seen == [None, *range(1, 20)] * 2 + [None, 1]


def test_progress_reaches_one():
    shares = []
    series(Race(), ["random", "random"], 4, progress=shares.append)
    assert shares == [0.25, 0.5, 0.75, 1]


@pytest.mark.parametrize("names", [["random"], ["random", "greedy"]])
def test_the_wrong_bots_are_refused(names):
    with pytest.raises(Refusal):
        series(Race(), names, 1)


@pytest.mark.parametrize("game", [Football(), *(Race(track, ace) for track in (10, 37, 100) for ace in (False, True))])
@pytest.mark.parametrize("name", ["master", "reader"])
def test_clash_opponents_finish_under_every_option_from_either_seat(game, name):
    for bots in ([variants.bot(game, name), RANDOM], [RANDOM, variants.bot(game, name)]):
        assert arena.play(game, bots, [None, None], 0).match.outcome.over
