"""The race's master and reader against the others: python -m tests.benchmarks.race_series"""

from collections import Counter
from time import process_time

import click
import numpy as np

from engine import preparation, variants
from engine.bots import arena
from engine.games.race import KEPT, Race
from engine.solver.race import NEAR, analyse
from engine.variants import variant_of

PAIRS = [("master", "random"), ("master", "highest"), ("master", "reader"), ("reader", "random"), ("reader", "highest")]


def record(game, names, games):
    began = process_time()
    matches = [bout.match for bout in arena.bouts(game, [variants.bot(game, name) for name in names], games, 0)]
    clash = 1000 * (process_time() - began) / sum(len(match.steps) for match in matches)
    results = [int(np.sign(match.state.pawns[0] - match.state.pawns[1])) for match in matches]
    count, margin = Counter(results), "{:+.2f} ± {:.2f}".format(*arena.mean_and_error(results))
    print(
        f"  {' v '.join(names):18}{count[1]:5}{count[0]:5}{count[-1]:5}  {margin}  {clash:5.2f} ms a clash", flush=True
    )
    return matches


def exactness(game, matches):
    """How often the analysis is exact in real play, by the places that the pawn in front still needs."""
    tracks = [step.before for match in matches for step in match.steps]
    for name, chosen in {
        "anywhere": tracks,
        "3 places or fewer to go": [track for track in tracks if game.track - max(track.pawns) <= 3],
        f"{NEAR} or fewer for both together": [track for track in tracks if 2 * game.track - sum(track.pawns) <= NEAR],
        "the last clash": [match.steps[-1].before for match in matches],
        "4 or fewer clashes left in the round": [track for track in tracks if len(track.hands[0]) <= KEPT + 4],
    }.items():
        if chosen:
            print(
                f"    exact, {name}: {np.mean([analyse(game, track).exact for track in chosen]):.0%} of {len(chosen)}"
            )


@click.command()
@click.option(
    "--games", default=200, help="On the usual track; a short one gets four times as many, a long one an eighth."
)
def main(games):
    preparation.prepare(variant_of(Race()))
    for game, count in (
        (Race(), games),
        (Race(40, True), games),
        (Race(10, True), 4 * games),
        (Race(100, True), games // 8),
    ):
        print(f"{game}: won, drawn, lost, wins minus losses")
        for names in PAIRS:
            close = names == ("master", "reader")  # a close contest needs more games
            matches = record(game, names, 4 * count if close else count)
            if close and game.track == Race().track:
                exactness(game, matches[-40:])


if __name__ == "__main__":
    main()
