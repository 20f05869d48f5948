"""How often the row coach flags each opponent's choices, and whether its stated noise is honest.

python -m tests.benchmarks.rows_coach
"""

from random import Random

import click
import numpy as np
from tqdm import tqdm

from engine import variants
from engine.bots.arena import bouts
from engine.coach import rows as coach
from engine.games.circle import Circle
from engine.games.rows import Rows
from engine.solver.rows.search import Search

NAMES = ("master", "flat", "greedy", "random")
GAMES = {"rows": Rows(deals=1), "circle": Circle(), "matchsticks": Circle(matchsticks=True)}


def surprise(game, view, verdict):
    """By how many standard errors a fresh estimate of a cost differs from the coach's."""
    trial = Search(game, view, {}, Random(1)).trial([verdict.best, verdict.played], coach.MEASURING)
    cost, noise = coach.lead(trial.points)
    return (verdict.cost - cost) / max(np.hypot(verdict.noise, noise), 1e-9)


@click.command(help=__doc__)
@click.option("--deals", default=20)
def main(deals):
    for title, game in GAMES.items():
        flags, surprises = {name: [] for name in NAMES}, []
        for bout in tqdm(
            bouts(game, [variants.bot(game, name) for name in NAMES], deals, 0), title, deals, leave=False
        ):
            for step in bout.match.steps:
                for seat, name in enumerate(NAMES):
                    if len((view := game.view(step.before, seat)).choices) > 1:
                        verdict = coach.RowsCoach().judge(game, view, step.moves[seat])
                        flags[name].append(verdict.flagged)
                        if verdict.flagged:
                            surprises.append(surprise(game, view, verdict))
        shares = "  ".join(f"{name} {np.mean(flagged):.1%}" for name, flagged in flags.items())
        click.echo(
            f"{title:12} flagged: {shares}  surprise: mean {np.mean(surprises):+.2f}, sd {np.std(surprises):.2f}"
        )


if __name__ == "__main__":
    main()
