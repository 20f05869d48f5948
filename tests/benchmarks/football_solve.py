"""What solving football costs, and how our simplex compares with HiGHS: python -m tests.benchmarks.football_solve"""

import resource
from random import Random
from time import process_time

import numpy as np
from numba import njit

from engine.bots import arena
from engine.bots.football import MASTER, warm_up
from engine.games.football import Football
from engine.solver import football
from engine.solver.football import table
from engine.solver.football.patterns import CARDS, node_of
from engine.solver.football.situations import lane_maps_below
from engine.solver.matrix import solve, solve_into, workspace
from tests.benchmarks.highs import highs_value


def timed(work, *arguments):
    began = process_time()
    return work(*arguments), process_time() - began


@njit
def solve_all(payoffs, sizes, rounds):
    tableau, labels, mixes = workspace(CARDS)
    answers = np.empty((len(sizes), 2))
    for _ in range(rounds):
        for index, size in enumerate(sizes):
            answers[index] = solve_into(payoffs[index], size, size, tableau, labels, mixes)
    return answers


def whole_solve():
    def tiny():
        table.solve_half(table.layers_below(node_of((1, 2), (1, 2), 0)), lane_maps_below(2, 2, [(0, 0, 0)]), None)

    print(f"compiling, or loading compiled code: {timed(tiny)[1]:.1f} CPU s")
    arrays, seconds = timed(table.solve_match)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    size = sum(array.nbytes for array in arrays.values()) / 1e6
    print(f"whole solve: {seconds:.1f} CPU s, peak {peak:.0f} MB, table {size:.0f} MB")
    return seconds


def main():
    solving = whole_solve()
    warm_up(float)
    game = Football()
    pitches = [step.before for bout in arena.bouts(game, [MASTER] * 2, 100, 0) for step in bout.match.steps]
    payoffs = [payoff for pitch in pitches if np.ptp(payoff := football.analyse(pitch).payoff) > 0]
    sizes = np.array([len(payoff) for payoff in payoffs])
    padded = np.array([np.pad(payoff, (0, CARDS - len(payoff))) for payoff in payoffs])
    solve_all(padded, sizes, 1)

    theirs, highs = timed(lambda: [highs_value(payoff) for payoff in payoffs])
    ours, compiled = timed(solve_all, padded, sizes, 200)
    called = timed(lambda: [solve(payoff) for payoff in payoffs * 10])[1]
    print(f"{len(payoffs)} matrices from master against master, flat ones left out; mean size {sizes.mean():.1f}")
    for name, seconds in (
        ("HiGHS", highs),
        ("ours, compiled loop", compiled / 200),
        ("ours, from Python", called / 10),
    ):
        print(f"  {name:20}{len(payoffs) / seconds:10,.0f} a second, {highs / seconds:6.0f} x HiGHS")
    print(f"  largest gap {ours[:, 1].max():.1e}, largest difference {np.abs(ours[:, 0] - theirs).max():.1e}")
    print(f"  the whole solve costs as much as {solving / highs * len(payoffs):,.0f} matrices in HiGHS")

    views = [game.view(pitch, 1) for pitch in pitches]
    moves = timed(lambda: [MASTER.odds(game, view, None, Random(0)) for view in views])[1] / len(views)
    print(f"a move: {1000 * moves:.3f} ms, {moves / highs * len(payoffs):.2f} x one matrix in HiGHS")


if __name__ == "__main__":
    main()
