"""How long each feature takes through the command and in Python, on small and large games made from a seed.

python -m tests.benchmarks.features

The command's time is that of a whole new process. Python's is that of one call, once the solvers are loaded.
"""

import os
import subprocess
import sys
from functools import partial
from random import Random
from statistics import median
from time import perf_counter, process_time

import click

from engine import Circle, Football, Match, Race, Rows, advice, load, review, save, series
from engine.cards import SUIT
from tests.benchmarks.scratch import scratch
from tests.support.games import USUAL_GAMES, random_match
from tests.support.server import ROOT

ACE_RACE = Race(track=100, ace_beats_king=True)
BIG_CIRCLE = Circle(players=6, deals=10, in_turn=True, matchsticks=True)
GAMES = USUAL_GAMES | {
    "race to 100 with the ace": ACE_RACE,
    "rows, ten players, ten deals": Rows(players=10, deals=10),
    "rows, ten in turn, ten deals": Rows(players=10, deals=10, in_turn=True),
    "matchsticks, six in turn, ten deals": BIG_CIRCLE,
}
FILES = 500
QUICK_RUNS = 5  # of anything that is over at once; the median counts


def longest_race(game, seed):
    """Each round is nine ties, and then one place for whoever is behind."""
    rng, match = Random(seed), Match.begin(game)
    while not match.outcome.over:
        low = rng.choice(SUIT.cards[:-1])
        for card in rng.sample([card for card in SUIT.cards if card not in (low, low + 1)], 9):
            match = match.play((card, card))
        first, second = match.outcome.scores
        match = match.play((low + 1, low) if first <= second else (low, low + 1))
    return match


def command(*words):
    subprocess.run([sys.executable, "-m", "engine.command", *words], cwd=ROOT, stdout=subprocess.DEVNULL, check=True)


def cpu_time():
    return process_time() + os.times().children_user + os.times().children_system


def seconds(clock, work):
    began = clock()
    work()
    return clock() - began


def cases(folder, seed):
    """Each feature's title, how often it is run, the command's words, and the call in Python."""

    def saved(match, name):
        save(match, path := folder / f"{name}.json")
        return str(path)

    for words in ((), ("replay",), ("review",), ("arena",)):
        yield " ".join((*words, "--help")), QUICK_RUNS, (*words, "--help"), None
    for bot in ("random", "master"):
        call = partial(series, Football(), [bot, "highest"], 100)
        yield f"arena, 100 games of football, {bot}", 1, ("arena", "football", bot, "highest", "--cores=1"), call

    matches = {title: random_match(game, seed) for title, game in GAMES.items()}
    matches["the longest race"] = longest_race(Race(track=100), seed)
    matches["the longest race with the ace"] = longest_race(ACE_RACE, seed)
    files = {title: saved(match, title) for title, match in matches.items()}
    titles = {title: f"{title} ({len(match.steps):,} moves)" for title, match in matches.items()}
    for title in ("football", "matchsticks, six in turn, ten deals", "the longest race"):
        yield f"replay, load: {titles[title]}", QUICK_RUNS, ("replay", files[title]), partial(load, files[title])
        yield f"save: {titles[title]}", QUICK_RUNS, None, partial(saved, matches[title], "again")
    usual = Random(seed).choices(list(USUAL_GAMES.values()), k=FILES)
    many = [saved(random_match(game, seed + number), number) for number, game in enumerate(usual)]
    yield f"replay, load: {FILES} usual games", 1, ("replay", *many), lambda: list(map(load, many))
    yield f"replay --json: {FILES} usual games", 1, ("replay", "--json", *many), None

    for title, game in GAMES.items():
        review(random_match(game, seed + 1, moves=2))  # loads the solver
        turns = [number for number, step in enumerate(matches[title].steps) if isinstance(step.moves[0], int)]
        yield f"advice, second card: {title}", 1, None, partial(advice, matches[title].rewind(turns[1]))
    for title, match in matches.items():
        yield f"review: {titles[title]}", 1, ("review", files[title]), partial(review, match)


@click.command(help=__doc__)
@click.option("--seed", default=0, help="Another gives other games.")
@click.option("--cpu", is_flag=True, help="Count CPU time, for a busy machine.")
def main(seed, cpu):
    def cell(work, runs):
        taken = median(seconds(cpu_time if cpu else perf_counter, work) for _ in range(runs))
        return f"{taken:.2f} s" if taken >= 0.1 else f"{1000 * taken:.1f} ms"

    click.echo("| feature | command | Python |\n|---|---|---|")
    with scratch() as folder:
        for title, runs, words, call in cases(folder, seed):
            by_command = cell(partial(command, *words), runs) if words else ""
            click.echo(f"| {title} | {by_command} | {cell(call, runs) if call else ''} |")


if __name__ == "__main__":
    main()
