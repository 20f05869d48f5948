"""The reader at work: it plans each clash from its model of the player, and keeps score of its own guesses."""

from functools import lru_cache
from typing import Any

import numpy as np
from msgspec import Struct

from ...games.clash import Clash, ClashGame, Duel
from ...games.football import Pitch
from ...games.race import Race, Track
from ...solver import football, race
from ...solver.analysis import Analysis, lean
from ...solver.matrix import Floats
from .hunches import Longs, sight
from .model import RANDOM, Guess, Model, guess, observe, unpack

AnyClash = ClashGame[Any]

# Credit is what bending has won so far, in units of match value. Once it runs out the reader stops bending, so a
# player who lays a false trail, or outguesses it in a way that no hunch covers, soon meets perfect play.
OVERDRAFT, MOST_CREDIT, CREDIT_KEEPS = 1.0, 2.0, 0.997


class Tally(Struct, frozen=True, array_like=True):
    """How the guesses went, each made before its card was seen."""

    guesses: int = 0
    hits: float = 0.0
    chance: float = 0.0  # the hits that blind guessing would expect
    gain: float = 0.0  # what the reader's mixes won from the cards played, beyond the positions' values
    room: float = 0.0  # how open those positions were: the sum of 1 - value²
    squares: float = 0.0  # the sum of each clash's gain²; a stored tally may lack it


class Reading(Struct, frozen=True):
    """What the reader knows after some clashes of a match. It is shared between threads, so nothing may change it."""

    model: Model
    credit: float
    tally: Tally
    board: Duel


class ClashPlan(Struct, frozen=True):
    found: Analysis
    rows: Longs
    made: Guess
    expected: Floats  # odds on the player's cards
    mix: Floats  # odds on the reader's


def _outlook(game: AnyClash, board: Duel, seat: int) -> tuple[Analysis, Floats]:
    """The position against perfect play, and its payoff table against a player with habits."""
    if isinstance(board, Pitch):
        found = football.analyse(board, seat)
        return found, 0.98 * football.hunting_payoff(board, seat) + 0.02 * found.payoff
    assert isinstance(game, Race) and isinstance(board, Track)
    found = race.analyse(game, board, seat, race.QUICK)
    return found, found.payoff


def plan(game: AnyClash, board: Duel, seat: int, model: Model, credit: float) -> ClashPlan:
    found, hunting = _outlook(game, board, seat)
    rows, landmarks = sight(board, 1 - seat)
    made = guess(model, np.array(found.replies), rows, landmarks, np.array(list(found.reply_mix.values())))
    habitual = model.beliefs[RANDOM:] @ made.voices[RANDOM:]
    trust = habitual.sum() * min(max(2 + 2 * credit / OVERDRAFT, 0), 1)
    mix = lean(found.payoff, hunting @ habitual / habitual.sum(), min(trust, 1))
    expected = model.beliefs @ made.voices
    return ClashPlan(found, rows, made, expected / expected.sum(), mix)


def _watch(game: AnyClash, seat: int, reading: Reading, clash: Clash) -> Reading:
    board, model, credit, tally = reading.board, reading.model, reading.credit, reading.tally
    if board.over or clash[0] not in board.hands[0] or clash[1] not in board.hands[1]:
        return reading  # a position that was set up rather than played
    hand = board.hands[1 - seat]
    if len(hand) > 1:
        planned, played = plan(game, board, seat, model, credit), hand.index(clash[1 - seat])
        model = Model(*(array.copy() for array in model))
        observe(model, planned.made, planned.rows, played)
        gain = float(planned.mix @ planned.found.payoff[:, played]) - planned.found.value
        credit = min(CREDIT_KEEPS * credit + gain, MOST_CREDIT)
        favourites = planned.expected > planned.expected.max() - 1e-9
        tally = Tally(
            tally.guesses + 1,
            tally.hits + float(favourites[played] / favourites.sum()),
            tally.chance + 1 / len(hand),
            tally.gain + gain,
            tally.room + max(1 - planned.found.value**2, 0),
            tally.squares + gain**2,
        )
    return Reading(model, credit, tally, game.resolve(board, clash)[0])


def cached_length(clashes: tuple[Clash, ...]) -> int:
    """Usually the clash before is cached. When none is, the long strides keep a race of any length off the stack."""
    return len(clashes) - (1 if len(clashes) % 32 else 32)


@lru_cache(96)
def after(game: AnyClash, seat: int, packed: str, credit: float, clashes: tuple[Clash, ...]) -> Reading:
    if not clashes:
        return Reading(unpack(packed), credit, Tally(), game.start())
    known = cached_length(clashes)
    reading = after(game, seat, packed, credit, clashes[:known])
    for clash in clashes[known:]:
        reading = _watch(game, seat, reading, clash)
    return reading
