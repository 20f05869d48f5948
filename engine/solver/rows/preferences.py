"""Ways of choosing a card, as tables of appeal (see `playout.appeal`)."""

import tomllib
from functools import cache, lru_cache
from math import log
from pathlib import Path

import msgspec
import numpy as np
from msgspec import Struct

from ...games.rows import FULL, RowGame
from ..compiling import Array
from .playout import ABOVE, EARLY, GAP, HEIGHT, LINES, WHIMS, WORTH
from .position import CARDS

TRAINED = Path(__file__).with_name("trained.toml")
NOISE = np.random.default_rng(0).gumbel(size=WHIMS + CARDS).astype(np.float32)

# A trained preference is kept as its values at these gaps, or at as many evenly spread cards, and is linear between.
KNOTS = (0, 1, 2, 3, 5, 8, 12, 18, 27, 45, 104)

# The styles that every stranger is measured against, as weights of traits. The first must be `position.BLIND`.
STYLES: dict[str, dict[str, float]] = {
    "careless": {},
    "greedy": {"sixth_worth": 5e5, "low_worth": 5e5, "low": -2e4, "gap": -6e3, "low_height": -6e3, "height": -60},
    "casual": {"sixth_worth": 2, "low_worth": 2, "low": -0.5, "near": 0.7},
    "highest": {"height": 100},
    "lowest": {"height": -100},
    "thoughtful": {},  # see `Trained.thoughtful`
}
STRANGER = np.array([0.15, 0.08, 0.2, 0.01, 0.01, 0.3, 0.25])  # their chances at first sight, then a style of its own


class Trained(Struct):
    """What was learnt for one kind of table. The preferences are by [line][knot]."""

    game: str
    players: int
    in_turn: bool
    thoughtful: dict[str, float]  # the traits of a player who thinks ahead
    against_careless: list[list[float]]  # the searching seat's own preference in play-outs
    against_careful: list[list[float]]


@cache
def interpolation(deck: int) -> Array:
    """[line, knot, card or gap]: each knot's share in each entry of a preference."""
    places = [np.linspace(1, deck, len(KNOTS)) if line in (HEIGHT, EARLY) else KNOTS for line in range(LINES)]
    shares = [[np.interp(np.arange(CARDS), knots, unit) for unit in np.eye(len(KNOTS))] for knots in places]
    return np.array(shares, np.float32)


def interpolate(game: RowGame, knots: Array) -> Array:
    preference: Array = np.einsum("lk,lkc->lc", knots.astype(np.float32), interpolation(len(game.deck.cards)))
    return preference


@cache
def _all_trained() -> list[Trained]:
    return msgspec.convert(tomllib.loads(TRAINED.read_text("utf-8"))["table"], list[Trained])


def trained(game: RowGame) -> Trained:
    """The table most like this one."""
    return min(
        (table for table in _all_trained() if table.game == game.name),
        key=lambda table: (table.in_turn != game.in_turn, abs(log(game.players / table.players))),
    )


def own_preference(game: RowGame, careless: float) -> Array:
    """How the searching seat plays on, when this share of the others is careless."""
    table = trained(game)
    return interpolate(
        game, careless * np.array(table.against_careless) + (1 - careless) * np.array(table.against_careful)
    )


def traits(game: RowGame, skill: Array) -> dict[str, Array]:
    """The simple preferences from which any player's is mixed, each scaled so that a weight of 1 is a clear habit."""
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
    preferences = {name: np.zeros((ABOVE, CARDS), np.float32) for name in lines}
    for name, preference in preferences.items():
        for line, values in lines[name].items():
            preference[line] = values
    return preferences | {"skill": skill[:ABOVE]}


@lru_cache(maxsize=64)
def trait_table(game: RowGame) -> Array:
    return np.array(list(traits(game, own_preference(game, careless=1)).values()))


@lru_cache(maxsize=64)
def style_weights(game: RowGame) -> Array:
    """[style, trait]"""
    thoughtful = trained(game).thoughtful  # names every trait, in order
    styles = STYLES | {"thoughtful": thoughtful}
    return np.array([[style.get(trait, 0) for trait in thoughtful] for style in styles.values()], float)


def mixed(game: RowGame, weights: Array) -> Array:
    """A preference for each line of trait weights."""
    preferences = np.zeros((len(weights), LINES, CARDS), np.float32)
    preferences[:, :ABOVE] = np.einsum("st,tlc->slc", weights.astype(np.float32), trait_table(game))
    return preferences
