"""How the row games' `master` fares over single deals at a table of four, with standard errors.

python -m tests.benchmarks.rows_strength
"""

from statistics import fmean

import click
from tqdm import tqdm

from engine.bots.arena import bouts, mean_and_error
from engine.bots.bot import Bot
from engine.bots.rows import FLAT, MASTER
from engine.bots.simple import GREEDY, RANDOM, greedy_move
from engine.games.circle import Circle
from engine.games.rows import Rows


def habit(favourite):
    """An opponent unlike any in training: it plays its favourite card half the time, else greedily or at random."""

    def odds(game, view, memory, rng):
        mood = rng.random()
        if view.board.phase != "card" or mood < 0.35:
            return {greedy_move(game, view): 1.0}
        return {rng.choice(view.hand) if mood < 0.5 else favourite(view): 1.0}

    return Bot(odds)


QUIRKY = [
    habit(lambda view: view.hand[len(view.hand) // 2]),
    habit(lambda view: view.hand[0 if len(view.hand) % 2 else -1]),
    habit(lambda view: min(view.hand, key=lambda card: abs(card - max(view.board.ends)))),
]
LINES = {
    "rows-random": (Rows(deals=1), [MASTER, *[RANDOM] * 3]),
    "rows-greedy": (Rows(deals=1), [MASTER, *[GREEDY] * 3]),
    "rows-flat": (Rows(deals=1), [MASTER, FLAT] * 2),
    "circle-random": (Circle(), [MASTER, *[RANDOM] * 3]),
    "circle-greedy": (Circle(), [MASTER, *[GREEDY] * 3]),
    "circle-in-turn": (Circle(in_turn=True), [MASTER, RANDOM, GREEDY, FLAT]),
    "circle-in-turn-greedy": (Circle(in_turn=True), [MASTER, *[GREEDY] * 3]),
    "circle-in-turn-flat": (Circle(in_turn=True), [MASTER, *[FLAT] * 3]),
    "matchsticks": (Circle(matchsticks=True), [MASTER, RANDOM, GREEDY, FLAT]),
    "rows-quirky": (Rows(deals=1), [MASTER, *QUIRKY]),
    "rows-in-turn": (Rows(deals=1, in_turn=True), [MASTER, RANDOM, GREEDY, FLAT]),
}


def results(game, bots, deals, seed):
    """For each deal: master's points, the others', its lead over them, and whether it won alone."""
    for shift in range(game.players):  # every seat in turn, since seat 0 always leads a first deal
        seated = bots[shift:] + bots[:shift]
        masters = [seat for seat, bot in enumerate(seated) if bot is MASTER]
        for bout in bouts(game, seated, deals // game.players, seed + shift):
            scores, winners = bout.match.outcome.scores, bout.match.outcome.winners
            own = fmean(scores[seat] for seat in masters)
            others = fmean(score for seat, score in enumerate(scores) if seat not in masters)
            lead = own - others if game.high_wins else others - own
            yield own, others, lead, 100 * (len(winners) == 1 and winners[0] in masters)


@click.command(help=__doc__)
@click.argument("lines", nargs=-1, type=click.Choice(list(LINES)))
@click.option("--deals", default=2000, type=click.IntRange(min=4))
@click.option("--seed", default=7000)
def main(lines, deals, seed):
    for name in lines or LINES:
        columns = zip(*tqdm(results(*LINES[name], deals, seed), name, deals, leave=False), strict=True)
        figures = zip(("master", "others", "lead", "wins %"), map(mean_and_error, columns), strict=True)
        click.echo(f"{name:23}" + "  ".join(f"{label} {mean:.2f} ± {error:.2f}" for label, (mean, error) in figures))


if __name__ == "__main__":
    main()
