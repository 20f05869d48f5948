"""How often steady players succeed against each named opponent, and the stars that follow from it.

python -m tests.benchmarks.ladder VARIANT
"""

from math import hypot
from statistics import fmean

import click

from engine.bots.arena import bouts, mean_and_error
from engine.variants import VARIANTS, variant_of
from tests.benchmarks import steady

STARS = (0.8, 0.6, 0.4, 0.2)  # of the success against the gentlest: each mark that is missed adds a star to the first
GAMES = {  # for each player; fewer where they cost more
    "football": dict.fromkeys(VARIANTS["football"].ladder, 200),
    "race": dict.fromkeys(VARIANTS["race"].ladder, 60),
} | {name: {"random": 100, "greedy": 100, "flat": 40, "master": 12} for name in ("rows", "circle", "matchsticks")}


def results(game, player, name, games, seed):
    """For each game: the player's share of a win (or 1 for the best possible draw), and whether it was lost."""
    rules = variant_of(game)
    opponent, draw = rules.bot(name), float(rules.plays_safe(game, name, 0))
    for bout in bouts(game, [player, *[opponent] * (game.seats - 1)], games, seed):
        winners = bout.match.outcome.winners
        yield draw if len(winners) == game.seats else (0 in winners) / len(winners), 0 not in winners


@click.command(help=__doc__)
@click.argument("variant", type=click.Choice(list(GAMES)))
@click.option("--times", default=1, type=click.IntRange(min=1), help="multiplies the number of games")
@click.option("--seed", default=5000)
def main(variant, times, seed):
    rules = VARIANTS[variant]
    game, (tuning, held_out), shares = steady.short_game(rules), steady.players(variant), {}
    for name in rules.ladder:
        successes, losses = {}, []
        for number, (who, player) in enumerate((tuning | held_out).items()):
            won, lost = zip(*results(game, player, name, times * GAMES[variant][name], seed + number), strict=True)
            successes[who] = mean_and_error(won)
            losses += lost
        means, errors = zip(*successes.values(), strict=True)
        shares[name] = fmean(means)
        stars = 1 + sum(shares[name] < mark * shares[rules.gentlest] for mark in STARS)
        click.echo(
            f"{name:8} success {shares[name]:.1%} ± {hypot(*errors) / len(errors):.1%}  lost {fmean(losses):.1%}"
            f"  {'★' * stars}  ({', '.join(f'{who} {mean:.0%}' for who, (mean, _) in successes.items())})"
        )


if __name__ == "__main__":
    main()
