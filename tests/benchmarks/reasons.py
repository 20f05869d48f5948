"""Which reasons the coach gives for mistakes, and how well the risks that it states come true.

python -m tests.benchmarks.reasons
"""

from collections import Counter
from statistics import fmean

import click
from tqdm import tqdm

from engine.coach.rows_claims import Landing
from engine.games.table import Collected
from engine.variants import coach
from tests.support.reviewed import TABLES, cases
from tests.support.row_checks import RowChecker

BANDS = 4  # of stated risk


@click.command(help=__doc__)
@click.option("--games", default=100, help="Of each variant.")
@click.option("--seed", default=2, help="The tests use 1.")
def main(games, seed):
    risks = [[] for _ in range(BANDS)]
    for variant in TABLES:
        kinds = Counter()
        for match, seat, _ in tqdm(cases(variant, games, seed), variant, games, leave=False, disable=None):
            review = coach(match.game).review(match, seat, float)
            for verdict in (verdict for verdict in review.verdicts if verdict.flagged):
                kinds[type(verdict.claims[0]).__name__ if verdict.claims else "general"] += 1
                for claim in verdict.claims:
                    if isinstance(claim, Landing) and claim.card == verdict.played and not match.game.in_turn:
                        event = RowChecker(match, seat, review).placing(verdict.number, claim.card)
                        came = isinstance(event, Collected) and event.row == claim.row
                        risks[min(int(BANDS * claim.chance), BANDS - 1)].append((claim.chance, came))
        share = kinds["general"] / kinds.total()
        click.echo(f"{variant:12} {kinds.total():4} mistakes, {share:.1%} general  {dict(kinds.most_common())}")
    for band in risks:
        stated, came = map(fmean, zip(*band, strict=True))
        click.echo(f"{len(band):4} cards: stated {stated:.0%}, collected {came:.0%}")


if __name__ == "__main__":
    main()
