"""Trains the preferences that the row games' `master` uses in its play-outs, and writes trained.toml.

python -m tests.benchmarks.rows_train
"""

import click
import numba
import numpy as np
from msgspec.structs import replace
from tqdm import tqdm

from engine.bots.arena import bouts
from engine.bots.rows import FLAT
from engine.games.circle import Circle
from engine.games.rows import Rows
from engine.solver.rows import habits, playout, preferences
from engine.solver.rows.playout import ABOVE, BELOW, EARLY, GAP, HEIGHT, LINES, TO_THE_END, WORTH, Players
from engine.solver.rows.position import CARD, CARDS, FREE, NONE, layout, rules_of

TEMPERATURE = 0.1  # points; how freely the learner tries other cards
BATCH = 40_000  # cards dealt in a step
TABLES = [
    *(Rows(players=players, deals=1) for players in (4, 2, 7)),
    *(Rows(players=players, deals=1, in_turn=True) for players in (4, 2)),
    Circle(),
    Circle(players=2),
    Circle(in_turn=True),
]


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
def practise(worlds, rulers, rules, all_preferences, whims, slope):
    """Play the deals. At each of seat 0's choices, play out every card and add the policy gradient to `slope`."""
    trial, spite = worlds[:1].copy(), rules.seats == 2  # head to head, the other's loss is one's own gain
    for index in range(len(worlds)):
        at, players = worlds[index], Players(all_preferences, whims, rulers[index])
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
                    merits[slot] += rules.sign * (trial[0].pile[0] - spite * trial[0].pile[1])
                usual = (chances * merits).sum() / chances.sum()
                for slot in range(held):
                    add_slope(at, rules, players, slot, chances[slot] * (merits[slot] - usual), slope)
            play_on(at, rules, players, FREE, NONE, 1)


def variant(game, number):
    """The circle is trained both with and without wrapping."""
    return replace(game, wrap=number % 3 > 0) if isinstance(game, Circle) else game


def train(game, knots, rivals, styles, steps):
    """Improve a preference by Adam. Each opponent's style is drawn from `styles`, which are places among `rivals`."""
    rng, interpolation = np.random.default_rng(0), preferences.interpolation(len(game.deck.cards))
    speed, size = np.zeros((2, *knots.shape))
    rates = np.full((LINES, 1), 0.03)
    rates[WORTH : WORTH + 6], rates[EARLY] = 0.006, 0.03 / game.hand_size
    deals = int(BATCH / game.players / game.hand_size * (10 / game.hand_size) ** 2)
    for step in range(1, steps + 1):
        worlds, rulers = random_deals(game, deals, rng)
        worlds["style"] = rng.choice(styles, worlds["style"].shape)
        worlds["style"][:, 0] = len(rivals)
        slope = np.zeros((LINES, CARDS))
        all_preferences = np.concatenate([rivals, [preferences.interpolate(game, knots)]])
        practise(worlds, rulers, rules_of(variant(game, step)), all_preferences, preferences.NOISE, slope)
        slope = np.einsum("lc,lkc->lk", slope, interpolation)
        speed, size = 0.8 * speed + 0.2 * slope, 0.99 * size + 0.01 * slope**2
        knots = knots + rates * (1 - step / steps) * speed / (np.sqrt(size / (1 - 0.99**step)) + 1)
    return knots.round(2) + 0.0


def fit_thoughtful(game, traits, hands=600):
    """The weights of the traits that best foretell a player who looks ahead, for which `flat` stands."""
    table, weights, precision = np.array(list(traits.values())), np.zeros(len(traits)), np.eye(len(traits)) / 4
    for number in range(hands // game.players):
        rules = variant(game, number)
        plays = next(bouts(rules, [FLAT] * game.players, 1, number)).match.board.plays
        for seat in range(game.players):
            choices = habits.choices_of(rules, [play for play in plays if play.seat == seat], table)
            weights, added = habits.refit(choices, weights, precision)
            precision += added
    return dict(zip(traits, (weights.round(2) + 0.0).tolist(), strict=True))


def entry(game, steps):
    rivals = np.zeros((3, LINES, CARDS), np.float32)  # careless, casual, thoughtful
    careless = train(game, np.zeros((LINES, len(preferences.KNOTS))), rivals, [0], steps)
    traits = preferences.traits(game, preferences.interpolate(game, careless))
    thoughtful = fit_thoughtful(game, traits)
    for index, style in enumerate((preferences.STYLES["casual"], thoughtful), 1):
        rivals[index, :ABOVE] = sum(weight * traits[name] for name, weight in style.items())
    careful = train(game, careless, rivals, [1, 2, 2], steps // 2)
    lines = ["", "[[table]]", f'game = "{game.name}"', f"players = {game.players}"]
    lines += [f"in_turn = {str(game.in_turn).lower()}"]
    lines += ["thoughtful = { " + ", ".join(f"{name} = {weight}" for name, weight in thoughtful.items()) + " }"]
    for name, knots in (("against_careless", careless), ("against_careful", careful)):
        lines += [f"{name} = [", *(f"    {line}," for line in knots.tolist()), "]"]
    return "\n".join(lines) + "\n"


@click.command(help=__doc__)
@click.option("--steps", default=400, help="Of learning, for each kind of table.")
def main(steps):
    entries = "".join(entry(game, steps) for game in tqdm(TABLES))
    preferences.TRAINED.write_text(f"# Written by `python -m tests.benchmarks.rows_train`.\n{entries}", "utf-8")


if __name__ == "__main__":
    main()
