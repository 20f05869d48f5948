"""Ways of choosing a card, as tables of appeal (see `playout.appeal`)."""

import tomllib
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

import numpy as np

from engine.games.rows import FULL, RowGame
from engine.solver.rows.compiled import Array
from engine.solver.rows.playout import ABOVE, EARLY, GAP, HEIGHT, LINES, WHIMS, WORTH
from engine.solver.rows.position import CARDS

TRAINED = Path(__file__).with_name("trained.toml")
NOISE = np.random.default_rng(0).gumbel(size=WHIMS + CARDS).astype(np.float32)

# A trained taste is stored by its values at these gaps, or at as many evenly spread cards, and is straight between.
KNOTS = (0, 1, 2, 3, 5, 8, 12, 18, 27, 45, 104)

# The styles that every stranger is measured against, as weights of traits. The first must be `position.BLIND`.
STYLES: dict[str, dict[str, float]] = {
    "careless": {},
    "greedy": {"sixth_worth": 5000, "low_worth": 5000, "low": -500, "gap": -80, "low_height": -80},
    "casual": {"sixth_worth": 1.5, "low_worth": 1.5, "low": -1, "near": 1, "skill": 0.4},
    "skilled": {"skill": 2},
    "highest": {"height": 100},
    "lowest": {"height": -100},
}
STRANGER = np.array([0.15, 0.1, 0.35, 0.3, 0.01, 0.01, 0.08])  # their chances at first sight, then a style of its own


@cache
def spreading(deck: int) -> Array:
    """[line, knot, card or gap]: each knot's share in each entry of a taste."""
    places = [np.linspace(1, deck, len(KNOTS)) if line in (HEIGHT, EARLY) else KNOTS for line in range(LINES)]
    shares = [[np.interp(np.arange(CARDS), knots, unit) for unit in np.eye(len(KNOTS))] for knots in places]
    return np.array(shares, np.float32)


def spread(game: RowGame, knots: Array) -> Array:
    taste: Array = np.einsum("lk,lkc->lc", knots.astype(np.float32), spreading(len(game.deck.cards)))
    return taste


@cache
def _trained() -> list[dict[str, Any]]:
    tastes: list[dict[str, Any]] = tomllib.loads(TRAINED.read_text("utf-8"))["taste"]
    return tastes


@lru_cache(maxsize=64)
def skill(game: RowGame) -> Array:
    """The taste that was trained for the table most like this one."""
    nearest = min(
        (taste for taste in _trained() if taste["game"] == game.name),
        key=lambda taste: (taste["in_turn"] != game.in_turn, abs(np.log(game.players / taste["players"]))),
    )
    return spread(game, np.array(nearest["knots"]))


def plain_traits(game: RowGame) -> dict[str, Array]:
    """The simple tastes from which any player's is mixed, each scaled so that a weight of 1 is a clear habit."""
    steps = np.arange(CARDS)
    height, near = 4 * steps / len(game.deck.cards) - 2, np.exp(-steps / 5) * 3
    joins = range(1, FULL + 1)
    lines: dict[str, dict[int, Array | float]] = {
        "sixth": {GAP + FULL: 2},
        "sixth_worth": {WORTH + FULL: 0.2},
        "far_sixth": {GAP + FULL: 3 - near},
        "fifth": {GAP + FULL - 1: 1},
        "far_fifth_worth": {WORTH + FULL - 1: (3 - near) / 15},
        "far_fourth_worth": {WORTH + FULL - 2: (3 - near) / 15},
        "length": {GAP + length: length / 2 for length in joins},
        "low": {GAP: 2},
        "low_worth": {WORTH: 0.2},
        "low_height": {GAP: steps / 20},
        "gap": {GAP + length: steps / 20 for length in joins},
        "near": {GAP + length: near for length in joins},
        "height": {HEIGHT: height},
        "early_height": {EARLY: height / game.hand_size},
        "extreme": {HEIGHT: height**2 / 2},
    }
    tastes = {name: np.zeros((ABOVE, CARDS), np.float32) for name in lines}
    for name, taste in tastes.items():
        for line, values in lines[name].items():
            taste[line] = values
    return tastes


@lru_cache(maxsize=64)
def traits(game: RowGame) -> dict[str, Array]:
    return plain_traits(game) | {"skill": skill(game)[:ABOVE]}


@lru_cache(maxsize=64)
def trait_table(game: RowGame) -> Array:
    return np.array(list(traits(game).values()))


@lru_cache(maxsize=64)
def style_weights(game: RowGame) -> Array:
    """[style, trait]"""
    return np.array([[style.get(trait, 0) for trait in traits(game)] for style in STYLES.values()], float)


def mixed(game: RowGame, weights: Array) -> Array:
    """A taste for each line of trait weights."""
    tastes = np.zeros((len(weights), LINES, CARDS), np.float32)
    tastes[:, :ABOVE] = np.einsum("st,tlc->slc", weights.astype(np.float32), trait_table(game))
    return tastes
