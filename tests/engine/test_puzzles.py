"""The puzzles' figures and lessons have to hold for the very deals that are shown."""

from itertools import pairwise
from statistics import fmean

import pytest

from engine.bots.arena import mean_and_error
from engine.cards import FRENCH
from engine.game import Lay
from engine.games.rows import TOO_LOW, row_for
from engine.games.table import Collected
from engine.lessons.scene import YOU
from engine.strategy import dealing
from engine.strategy.dealing import deal, long_run, result, results
from engine.strategy.puzzles import PUZZLES, gap_below, unseen

SEED = 7


@pytest.fixture(scope="module", autouse=True)
def fewer_deals():
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(dealing, "DEALS", 300)
        yield
    long_run.cache_clear()


def deals(puzzle, move, count=100):
    return [deal(puzzle, move, SEED, number) for number in range(count)]


def collections(match):
    return [event for step in match.steps for event in step.events if isinstance(event, Collected)]


def landings(puzzle):
    return [row_for(card, puzzle.view.board.ends, puzzle.game.wrap) for card in puzzle.view.hand]


@pytest.mark.parametrize("name", PUZZLES)
def test_the_tally_comes_to_the_stated_figure_and_the_best_move_stands_clear(name):
    puzzle, found = PUZZLES[name], long_run(PUZZLES[name])
    known = [*puzzle.view.hand, *(card for row in puzzle.view.board.rows for card in row.cards)]
    assert sorted([*known, *unseen(puzzle)]) == list(puzzle.game.deck.cards)
    for move, figure in found.figures.items():
        average, error = mean_and_error(results(puzzle, move, SEED, range(1000 if puzzle.by_risk else 200)))
        noise = error + found.errors.get(move, 0)
        assert abs(average - figure) <= 3 * noise
        assert move == found.best or abs(figure - found.figures[found.best]) > 3 * noise


def test_a_gap_holds_neither_its_ends_nor_your_own_cards():
    assert gap_below(PUZZLES["gaps"], 41).fitting == tuple(range(32, 41))
    assert [len(gap_below(PUZZLES["full"], card).fitting) for card in (31, 41, 56, 79)] == [0, 9, 23, 45]


@pytest.mark.parametrize(("name", "fatal"), [("gaps", 1), ("full", 0)])
def test_you_collect_exactly_when_so_many_cards_fall_into_the_gap(name, fatal):
    puzzle = PUZZLES[name]
    assert set(landings(puzzle)) == {1}
    for card in puzzle.view.hand:
        fitting = gap_below(puzzle, card).fitting
        for match in deals(puzzle, card):
            assert len(match.board.plays) == puzzle.game.seats
            assert result(puzzle, match) == (sum(play.card in fitting for play in match.board.plays) == fatal)


def test_no_gap_is_safest_unless_the_row_is_full_and_then_the_widest_is():
    gaps, full = long_run(PUZZLES["gaps"]), long_run(PUZZLES["full"])
    assert (gaps.best, gaps.figures[31]) == (31, 0)
    assert all(narrow > wide for narrow, wide in pairwise(full.figures.values()))
    assert not gaps.errors and not full.errors


def test_the_1_always_collects_a_row_and_later_it_costs_more():
    puzzle = PUZZLES["purpose"]
    assert landings(puzzle) == [TOO_LOW, 0, 0, 0]
    assert long_run(puzzle).best == 1

    def cost(first):
        paid = [event.points for match in deals(puzzle, first, 50) for event in collections(match) if event.card == 1]
        assert len(paid) == 50
        return fmean(paid)

    assert all(cost(card) > cost(1) + 1 for card in puzzle.view.hand[1:])


def test_the_match_belongs_on_the_sure_row_and_the_richest_goes_to_someone_else():
    puzzle, best = PUZZLES["matchstick"], long_run(PUZZLES["matchstick"]).best
    rows, gap = puzzle.view.board.rows, gap_below(puzzle, puzzle.counted)
    richest = max(range(len(rows)), key=lambda row: puzzle.game.total(rows[row].cards))
    assert (gap.end, gap.card, gap.fitting) == (*FRENCH.hand("6S 7C"), ())
    assert rows[best.head].cards[-1] == gap.end

    def collectors(lay):
        return [event.seat for match in deals(puzzle, lay) for event in collections(match) if event.taken.sticks]

    assert collectors(best) == [YOU] * 100
    assert sum(seat != YOU for seat in collectors(Lay(richest, richest))) > 60
