"""How long a review takes, how often a random card is a mistake, and which grade each kind of player gets.

python -m tests.benchmarks.reviews
"""

from collections import Counter
from random import Random
from statistics import fmean, median
from time import process_time

import click

from engine import variants
from engine.bots.arena import bouts
from engine.coach.predictability import grade
from engine.games.race import Race
from engine.variants import coach
from tests.support.games import USUAL_GAMES
from tests.support.grading import PLAIN_HABITS, memories

FOOTBALL = USUAL_GAMES["football"]
GAMES = USUAL_GAMES | {"ace race": Race(ace_beats_king=True)}
GRADED_AFTER = (5, 10, 20)  # matches
PLAYERS = PLAIN_HABITS | {name: lambda rng, name=name: variants.bot(FOOTBALL, name) for name in ("random", "master")}


def matches(game, name, count, seed=0):
    bots = [variants.bot(game, name), *[variants.bot(game, "random")] * (game.seats - 1)]
    return [bout.match for bout in bouts(game, bots, count, seed)]


def review(match):
    return coach(match.game).review(match, 0, float)


def seconds(match):
    began = process_time()
    review(match)
    return process_time() - began


def grades(draw, seed):
    """The player's level, or None, after each match against an opponent drawn at random."""
    rng = Random(seed)
    opponents = rng.choices(variants.variant_of(FOOTBALL).ladder, k=max(GRADED_AFTER))
    found = (grade(FOOTBALL, memory) for memory in memories(FOOTBALL, draw(rng), opponents, seed))
    return [each and each.level for each in found]


@click.command(help=__doc__)
@click.option("--series", default=30, help="Series of matches in which each player is graded.")
def main(series):
    yardstick = None
    for title, game in GAMES.items():
        _, *times = map(seconds, matches(game, "random", 8))  # the first one loads the solver
        yardstick = yardstick or median(times)
        click.echo(f"{title:12} {1000 * median(times):5.0f} ms of CPU, {median(times) / yardstick:4.0f} × football")
    verdicts = [verdict for match in matches(FOOTBALL, "random", 1000) for verdict in review(match).verdicts]
    free, flagged = fmean(not verdict.cost for verdict in verdicts), fmean(verdict.flagged for verdict in verdicts)
    click.echo(f"random football cards: {free:.1%} cost nothing, {flagged:.1%} are mistakes")
    for name, draw in PLAYERS.items():
        levels, ever = {count: Counter() for count in GRADED_AFTER}, Counter()
        for seed in range(series):
            given = grades(draw, seed)
            ever.update(set(given) - {None})
            for count, found in levels.items():
                found[given[count - 1]] += 1
        for count, found in levels.items():
            click.echo(f"{name:20} after {count:2} matches: {dict(found.most_common())}")
        click.echo(f"{name:20} after any match:  {dict(ever.most_common())}")


if __name__ == "__main__":
    main()
