"""The row games' speed in CPU time: random deals a second, and the time for a move, a hint and a review.

python -m tests.benchmarks.rows_speed
"""

from random import Random
from statistics import fmean
from time import process_time

import numpy as np

from engine.bots.arena import play
from engine.bots.rows import FLAT, MASTER, warm_up
from engine.bots.simple import GREEDY, RANDOM
from engine.coach.rows import RowsCoach
from engine.games.circle import Circle
from engine.games.rows import Rows
from engine.match import Match
from engine.solver.rows import guess
from engine.solver.rows.position import orders, position_of, unseen_cards
from engine.solver.rows.search import blind_players, final_scores

TABLES = {
    "rows, 2 players": Rows(players=2),
    "rows, 4 players": Rows(),
    "rows, 10 players": Rows(players=10),
    "rows, 10 in turn": Rows(players=10, in_turn=True),
    "circle, 2 players": Circle(players=2),
    "circle, 4 players": Circle(),
    "matchsticks, 4": Circle(matchsticks=True),
    "matchsticks, 6": Circle(players=6, matchsticks=True, wrap=False),
}


def seconds(function, *arguments):
    began = process_time()
    function(*arguments)
    return process_time() - began


def compiled_deals(game, batches, size=4000):
    """Each batch has its own rows and first hand; the other hands and every order of play are drawn for each deal."""
    for seed in range(batches):
        view = Match.begin(game).deal(seed).view(0)
        start = position_of(game, view)
        worlds = np.empty(size, start.dtype)
        guess.deal_blindly(start, game.players, unseen_cards(game, view), np.uint64(seed), worlds)
        final_scores(game, blind_players(), worlds, orders(view, [None]))


def engine_deals(game, count):
    rng = Random(0)
    for _ in range(count):
        state = game.deal(game.start(), game.shuffle(rng))
        while any(choices := game.choices(state)):
            state, _ = game.step(state, [rng.choice(legal) if legal else None for legal in choices])


def main():
    warm_up(float)
    game = Rows(deals=1)
    compiled, python = 500 * 4000 / seconds(compiled_deals, game, 500), 2000 / seconds(engine_deals, game, 2000)
    print(f"random deals a second: {compiled:,.0f} compiled, {python:,.0f} in Python ({compiled / python:,.0f} times)")
    print(f"{'':20}{'flat ms':>9}{'master ms':>11}{'slowest':>9}{'hint ms':>9}{'review s':>10}{'moves':>7}")
    for name, game in TABLES.items():
        match = play(game, [RANDOM, *[FLAT, GREEDY] * 5][: game.players], [None] * game.players, 0).match
        views = [view for step in match.steps if len((view := game.view(step.before, 0)).choices) > 1]
        review = seconds(RowsCoach().review, match, 0, lambda share: None)
        flat, master = ([seconds(bot.decide, game, view, None, 0, 0) for view in views] for bot in (FLAT, MASTER))
        hints = [seconds(RowsCoach().hint, game, view) for view in views]
        times = f"{1000 * fmean(flat):9.1f}{1000 * fmean(master):11.1f}{1000 * max(master):9.1f}"
        print(f"{name:20}{times}{1000 * fmean(hints):9.1f}{review:10.2f}{len(match.steps):7}")


if __name__ == "__main__":
    main()
