"""How steady players fare against the partner in the last 10 of 20 matches, with standard errors between series.

python -m tests.benchmarks.partner_series VARIANT
"""

import json
from math import sqrt
from statistics import fmean
from time import process_time

import click
from msgspec.structs import replace

from engine.bots.arena import bouts, mean_and_error
from engine.bots.partner import PARTNER
from engine.variants import VARIANTS
from tests.benchmarks import steady

MATCHES, SETTLING = 20, 10


def last_winners(game, player, partner, seed):
    played = bouts(game, [player, *[partner] * (game.seats - 1)], MATCHES, seed)
    return [bout.match.outcome.winners for bout in played][SETTLING:]


def of_decided(series):
    counts = [(each.count((0,)), sum(len(winners) == 1 for winners in each)) for each in series]
    if not (decided := sum(count for _, count in counts)):
        return "all drawn"
    share = sum(won for won, _ in counts) / decided
    error = sqrt(sum((won - share * count) ** 2 for won, count in counts)) / decided
    return f"{100 * share:.0f} ± {100 * error:.0f}% of {decided} decided"


def of_fair_share(series, seats):
    shares = [seats * fmean((0 in winners) / len(winners) for winners in each) for each in series]
    return "{:.2f} ± {:.2f} of a fair share".format(*mean_and_error(shares))


@click.command(help=__doc__)
@click.argument("variant", type=click.Choice(list(VARIANTS)))
@click.argument("names", nargs=-1)
@click.option("--series", default=40, type=click.IntRange(min=2))
@click.option("--seed", default=9000)
@click.option("--options", default="{}", help='as JSON, such as {"deals": null}; a row game has one deal otherwise')
def main(variant, names, series, seed, options):
    rules = VARIANTS[variant]
    game = replace(steady.short_game(rules), **json.loads(options))
    tuning, held_out = steady.players(variant)
    for name in names or (*tuning, *held_out):
        player, began = (tuning | held_out).get(name) or rules.bot(name), process_time()
        played = [last_winners(game, player, rules.bot(PARTNER), seed + number) for number in range(series)]
        figure = of_decided(played) if game.open_hands else of_fair_share(played, game.seats)
        kind = "tuning" if name in tuning else "held out"
        click.echo(f"{variant:12}{kind:9}{name:26}{figure}, {series} series, {process_time() - began:.0f} s")


if __name__ == "__main__":
    main()
