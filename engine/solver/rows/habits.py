"""Learns how the other seats choose their cards. A finished deal shows every hand, and so every choice passed over."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from msgspec import Struct

from ...games.rows import RowGame
from ...games.table import PastDeal, ShownCard
from ..compiling import Array
from .guess import LAPSE
from .playout import rate_cards
from .position import CARDS, bare_tables, rules_of
from .preferences import STRANGER, STYLES, style_weights, trait_table

FADE = 0.97  # what is left of older evidence after each deal
DOUBT = 12.0  # no style falls further behind the best than this, in log chance, so a change of habit is noticed
FIRMNESS = 1.5  # the precision of each trait's weight before any evidence
NEWTON_STEPS = 5


class SeatHabits(Struct, frozen=True):
    """What is known of one seat."""

    fits: tuple[float, ...]  # how well each style, its own last, has foretold its cards, as a log chance
    weights: tuple[float, ...]  # its own style
    evidence: tuple[tuple[float, ...], ...]  # the precision that its plays have added to those weights

    @property
    def beliefs(self) -> Array:
        odds = STRANGER * np.exp(self.fits)
        return np.asarray(odds / odds.sum())


def unknown_player(game: RowGame) -> SeatHabits:
    weights = style_weights(game)[list(STYLES).index("thoughtful")] / 2
    return SeatHabits((0.0,) * len(STRANGER), tuple(weights.tolist()), ((0.0,) * len(weights),) * len(weights))


def appeals(game: RowGame, plays: Sequence[ShownCard], preferences: Array) -> Array:
    """[play, preference, card]: the appeal of every card at each of one seat's plays in a deal."""
    rated = np.zeros((len(plays), len(preferences), CARDS), np.float32)
    held = (game.hand_size - np.arange(len(plays))).astype(np.uint8)
    rate_cards(bare_tables(game, [play.rows for play in plays]), held, rules_of(game), preferences, rated)
    return rated


def choices_of(game: RowGame, plays: Sequence[ShownCard], traits: Array) -> Array:
    """[play, card, trait] for the cards of one hand in the order played: play i chose card i from cards i and up."""
    return appeals(game, plays, traits)[:, :, [play.card for play in plays]].transpose(0, 2, 1).astype(float)


def _log_chances(choices: Array, weights: Array) -> Array:
    """[play, card]"""
    liking = np.where(np.tri(len(choices), dtype=bool).T, choices @ weights, -np.inf)
    chances: Array = liking - np.logaddexp.reduce(liking, axis=1, keepdims=True)
    return chances


def _fit(choices: Array, weights: Array) -> float:
    held = np.arange(len(choices), 0, -1)
    return float(np.log((1 - LAPSE) * np.exp(_log_chances(choices, weights).diagonal()) + LAPSE / held).sum())


def refit(choices: Array, before: Array, precision: Array) -> tuple[Array, Array]:
    """The likeliest weights after one more hand, by Newton's method, and the precision that the hand adds."""

    def misfit(weights: Array) -> float:
        return float((weights - before) @ precision @ (weights - before) / 2 - _log_chances(choices, weights).trace())

    weights = before
    for _ in range(NEWTON_STEPS):
        chances = np.exp(_log_chances(choices, weights))[:, :, None]
        unusual = choices - (chances * choices).sum(axis=1, keepdims=True)
        added = np.tensordot(chances * unusual, unusual, ((0, 1), (0, 1)))
        step = np.linalg.solve(precision + added, unusual.trace() - precision @ (weights - before))
        weights = min((weights + step * share for share in (1, 0.4, 0.1)), key=misfit)
    return weights, added


def _noted(game: RowGame, notes: SeatHabits, plays: Sequence[ShownCard]) -> SeatHabits:
    """Every style is scored on a hand before the seat's own style learns from it, so the contest is fair."""
    choices = choices_of(game, plays, trait_table(game))
    weights, evidence = np.array(notes.weights), FADE * np.array(notes.evidence)
    fits = FADE * np.array(notes.fits) + [_fit(choices, style) for style in (*style_weights(game), weights)]
    weights, added = refit(choices, weights, evidence + FIRMNESS * np.eye(len(weights)))
    return SeatHabits(
        tuple(np.maximum(fits - fits.max(), -DOUBT).round(3).tolist()),
        tuple(weights.round(4).tolist()),
        tuple(map(tuple, (evidence + added).round(3).tolist())),
    )


@lru_cache(maxsize=512)
def _after(game: RowGame, seat: int, notes: SeatHabits, deal: PastDeal) -> SeatHabits:
    """A deal that was set up, or came before one that was, is not on record whole and teaches nothing."""
    plays = [play for play in deal.plays if play.seat == seat]
    return _noted(game, notes, plays) if len(plays) == game.hand_size else notes


def observe(game: RowGame, seat: int, notes: SeatHabits, deals: Sequence[PastDeal]) -> SeatHabits:
    """The notes on a seat after watching these deals too."""
    for deal in deals:
        notes = _after(game, seat, notes, deal)
    return notes
