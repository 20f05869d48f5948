"""How often steady players succeed against each named opponent, and the stars that follow from it.

python -m tests.benchmarks.ladder VARIANT
"""

from math import hypot
from statistics import fmean

import click

from engine.bots.arena import bouts, mean_and_error
from engine.variants import VARIANTS, variant_of
from tests.benchmarks import steady

STARS = (0.8, 0.6, 0.4, 0.2)  # an opponent has one star, and another for each of these fair shares that players miss


def results(game, player, name, games, seed):
    """For each game: the player's success, in fair shares, and whether it was lost."""
    rules = variant_of(game)
    opponent, draw = rules.bot(name), game.seats * rules.plays_safe(game, name, 0)
    for bout in bouts(game, [player, *[opponent] * (game.seats - 1)], games, seed):
        winners = bout.match.outcome.winners
        yield draw if len(winners) == game.seats else game.seats * (0 in winners) / len(winners), 0 not in winners


@click.command(help=__doc__)
@click.argument("variant", type=click.Choice(list(VARIANTS)))
@click.argument("names", nargs=-1)
@click.option("--games", default=200, type=click.IntRange(min=2), help="for each player")
@click.option("--seed", default=5000)
def main(variant, names, games, seed):
    rules = VARIANTS[variant]
    game, (tuning, held_out) = steady.short_game(rules), steady.players(variant)
    for name in names or rules.ladder:
        wins, losses = {}, []
        for number, (who, player) in enumerate((tuning | held_out).items()):
            won, lost = zip(*results(game, player, name, games, seed + number), strict=True)
            wins[who] = mean_and_error(won)
            losses += lost
        means, errors = zip(*wins.values(), strict=True)
        share, percent = fmean(means), 100 / game.seats
        click.echo(
            f"{variant:12}{name:8} success {percent * share:.1f} ± {percent * hypot(*errors) / len(errors):.1f}%"
            f"  lost {fmean(losses):.1%}  {'★' * (1 + sum(share < mark for mark in STARS))}"
            f"  ({', '.join(f'{who} {percent * mean:.0f}' for who, (mean, _) in wins.items())})"
        )


if __name__ == "__main__":
    main()
