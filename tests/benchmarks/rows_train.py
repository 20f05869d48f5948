"""Trains the tastes by which the row games' `master` plays its own seat in play-outs, and writes trained.toml.

python -m tests.benchmarks.rows_train
"""

import click
import numba
import numpy as np
from tqdm import tqdm

from engine.games.circle import Circle
from engine.games.rows import Rows
from engine.solver.rows import playout, tastes
from engine.solver.rows.playout import ABOVE, BELOW, EARLY, GAP, HEIGHT, LINES, TO_THE_END, WORTH, Players
from engine.solver.rows.position import CARD, CARDS, FREE, NONE, layout, rules_of

TEMPERATURE = 0.15  # points; it makes a card's appeal an estimate of its worth in points
BATCH = 1000  # deals a step


def random_deals(game, count, rng):
    """Fresh positions, as seat 0 would search them, and that seat's ruler in each."""
    rules, rows, size = rules_of(game), game.row_count, game.hand_size
    cards = rng.permuted(np.tile(np.array(game.deck.cards, np.uint8), (count, 1)), axis=1)
    worlds = np.zeros(count, layout(rows))
    worlds["ends"], worlds["points"], worlds["lengths"][:, :rows] = cards[:, :rows], rules.points[cards[:, :rows]], 1
    hands = cards[:, rows : rows + game.players * size].reshape(count, game.players, size).copy()
    hands[:, 0].sort()
    worlds["hands"][:, : game.players, :size], worlds["held"][:, : game.players] = hands, size
    worlds["laying"], worlds["luck"] = NONE, rng.integers(1 << 30, size=count)
    worlds["turn"] = rng.integers(game.players, size=count) * game.in_turn
    unseen = np.zeros((count, CARDS), np.uint8)
    np.put_along_axis(unseen, cards[:, rows + size :], 1, axis=1)
    return worlds, unseen.cumsum(axis=1, dtype=np.uint8)


@numba.njit(_nrt=False)
def add_slope(at, rules, players, slot, amount, slope):
    card, row, distance, above, below = playout.survey(at, rules, players, slot)
    length = np.int64(at.lengths[row])
    slope[GAP + length, distance] += amount
    slope[WORTH + length, distance] += amount * at.worth[row]
    slope[HEIGHT, card] += amount
    slope[EARLY, card] += amount * at.held[0]
    slope[ABOVE + length, above] += amount
    slope[BELOW + length, below] += amount


@numba.njit(_nrt=False)
def play_on(at, rules, players, kind, slot, turns):
    playout.play_on(at, rules, players, (kind, slot, NONE), turns)


@numba.njit
def practise(worlds, rulers, rules, all_tastes, whims, spite, slope):
    """Play the deals. At each of seat 0's choices, play out every card and add the policy gradient to `slope`."""
    trial = worlds[:1].copy()
    for index in range(len(worlds)):
        at, players = worlds[index], Players(all_tastes, whims, rulers[index])
        while at.held[at.turn]:
            held = np.int64(at.held[0])
            if at.turn == 0 and held > 1:
                playout.weigh_rows(at, rules, np.uint32(0))
                logits, merits = np.empty(held), np.empty(held)
                for slot in range(held):
                    logits[slot] = playout.own_appeal(at, rules, players, slot) / TEMPERATURE
                chances = np.exp(logits - logits.max())
                chances /= chances.sum()
                for slot in range(held):
                    merits[slot] = -TEMPERATURE * logits[slot]
                    if chances[slot] < 1e-3:
                        chances[slot] = 0
                        continue
                    trial[0] = at
                    play_on(trial[0], rules, players, CARD, slot, TO_THE_END)
                    merits[slot] += rules.sign * (trial[0].pile[0] - spite * trial[0].pile[1 : rules.seats].mean())
                usual = (chances * merits).sum() / chances.sum()
                for slot in range(held):
                    add_slope(at, rules, players, slot, chances[slot] * (merits[slot] - usual), slope)
            play_on(at, rules, players, FREE, NONE, 1)


def train(game, rivals, steps, spite=0.0, seed=0):
    """The knots of a taste, by Adam. `rivals` are the chances of careless, greedy and equally skilled opponents."""
    rng, spreading = np.random.default_rng(seed), tastes.spreading(len(game.deck.cards))
    knots, speed, size = np.zeros((3, LINES, len(tastes.KNOTS)))
    rates = np.full((LINES, 1), 0.03)
    rates[WORTH : WORTH + 6], rates[EARLY] = 0.006, 0.03 / game.hand_size
    simple = np.zeros((2, LINES, CARDS), np.float32)
    simple[1, :ABOVE] = sum(
        weight * tastes.plain_traits(game)[name] for name, weight in tastes.STYLES["greedy"].items()
    )
    for step in range(1, steps + 1):
        own = tastes.spread(game, knots)
        worlds, rulers = random_deals(game, BATCH, rng)
        worlds["style"] = rng.choice(3, worlds["style"].shape, p=rivals)
        worlds["style"][:, 0] = 3
        slope = np.zeros((LINES, CARDS))
        all_tastes = np.concatenate([simple, [own * np.float32(tastes.STYLES["skilled"]["skill"]), own]])
        practise(worlds, rulers, rules_of(game), all_tastes, tastes.NOISE, spite, slope)
        slope = np.einsum("lc,lkc->lk", slope, spreading)
        speed, size = 0.8 * speed + 0.2 * slope, 0.99 * size + 0.01 * slope**2
        knots += rates * (1 - step / steps) * speed / (np.sqrt(size / (1 - 0.99**step)) + 1)
    return knots


def entry(game, knots):
    lines = "".join(f"    {line},\n" for line in (knots.round(2) + 0.0).tolist())
    table = f'game = "{game.name}"\nplayers = {game.players}\nin_turn = {str(game.in_turn).lower()}'
    return f"\n[[taste]]\n{table}\nknots = [\n{lines}]\n"


@click.command(help=__doc__)
@click.option("--steps", default=500, help=f"Steps of {BATCH} deals for each table.")
def main(steps):
    games = [kind(players=4, in_turn=in_turn) for kind in (Rows, Circle) for in_turn in (False, True)]
    entries = [entry(game, train(game, (0.3, 0.2, 0.5), steps)) for game in tqdm(games)]
    tastes.TRAINED.write_text("# Written by `python -m tests.benchmarks.rows_train`.\n" + "".join(entries), "utf-8")


if __name__ == "__main__":
    main()
