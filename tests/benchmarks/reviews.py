"""How long a review takes, how often a random card is a mistake, and which grade each opponent gets.

python -m tests.benchmarks.reviews
"""

from collections import Counter
from statistics import fmean, median
from time import process_time

import click

from engine import variants
from engine.bots.arena import bouts
from engine.coach.predictability import grade
from engine.games.race import Race
from engine.variants import coach
from tests.support.games import USUAL_GAMES

FOOTBALL = USUAL_GAMES["football"]
GAMES = USUAL_GAMES | {"ace race": Race(ace_beats_king=True)}
GRADED_AFTER = (5, 10, 20)  # matches


def matches(game, name, count, seed=0):
    bots = [variants.bot(game, name), *[variants.bot(game, "random")] * (game.seats - 1)]
    return [bout.match for bout in bouts(game, bots, count, seed)]


def review(match):
    return coach(match.game).review(match, 0, float)


def seconds(match):
    began = process_time()
    review(match)
    return process_time() - began


@click.command(help=__doc__)
@click.option("--series", default=30, help="Series of matches in which each opponent is graded.")
def main(series):
    yardstick = None
    for title, game in GAMES.items():
        _, *times = map(seconds, matches(game, "random", 8))  # the first one loads the solver
        yardstick = yardstick or median(times)
        click.echo(f"{title:12} {1000 * median(times):5.0f} ms of CPU, {median(times) / yardstick:4.0f} × football")
    verdicts = [verdict for match in matches(FOOTBALL, "random", 1000) for verdict in review(match).verdicts]
    free, flagged = fmean(not verdict.cost for verdict in verdicts), fmean(verdict.flagged for verdict in verdicts)
    click.echo(f"random football cards: {free:.1%} cost nothing, {flagged:.1%} are mistakes")
    reader = variants.bot(FOOTBALL, "reader")
    for name in ("highest", "random", "master"):
        levels = {count: Counter() for count in GRADED_AFTER}
        for seed in range(series):
            memory = None
            for count, match in enumerate(matches(FOOTBALL, name, max(GRADED_AFTER), seed), 1):
                memory = reader.learn(match, 1, memory)
                if count in levels:
                    levels[count][grade(FOOTBALL, memory).level] += 1
        for count, found in levels.items():
            click.echo(f"{name:8} after {count:2} matches: {dict(found.most_common())}")


if __name__ == "__main__":
    main()
