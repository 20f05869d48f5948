"""How long puzzles take to make, what they are about, and whether their answers hold when measured again."""

from collections import Counter
from statistics import fmean, median
from time import process_time

import click

from engine.practice import jobs
from engine.variants import VARIANTS
from tests.support.puzzles import is_clear, narrowest_gap


@click.command()
@click.option("--puzzles", default=40, help="Of each variant; every second one is tricky.")
def main(puzzles):
    for name, variant in VARIANTS.items():
        variant.experts().warm_up(lambda share: None)
        began = process_time()
        made = [jobs.fresh(variant.first_game, 1000 + seed, bool(seed % 2)) for seed in range(puzzles)]
        seconds, levels = (process_time() - began) / puzzles, sorted(each.difficulty for each in made)
        guessed = fmean(len(each.right) / len(each.view.choices) for each in made)
        print(f"{name}: {seconds:.2f} s each, difficulty {levels[0]} to {levels[-1]}, a guess solves {guessed:.0%}")
        print("  ", dict(Counter(each.theme for each in made).most_common()))
        if variant.game.open_hands:
            print(f"   {sum(map(is_clear, made))} of {puzzles} hold")
        else:
            gaps = [narrowest_gap(each, seed) for seed, each in enumerate(made)]
            print(f"   narrowest gap {min(gaps):.1f} standard errors, median {median(gaps):.0f}", flush=True)


if __name__ == "__main__":
    main()
