"""Reads an analysis. A solver's value is the chance to win minus the chance to lose; the coach speaks of chances."""

import numpy as np

from ..solver.analysis import Analysis

ROUNDING = 1e-6  # the football table keeps seven digits


def chance(value: float) -> float:
    """A draw counts half."""
    return min(1.0, max(0.0, (1 + value) / 2))


def perfect_replies(found: Analysis) -> dict[int, float]:
    """A perfect opponent's odds. Where it need not mix, as when it is lost anyway, its best cards share evenly."""
    sure = found.payoff.max(axis=0) <= found.value + ROUNDING
    return dict(zip(found.replies, (sure / sure.sum()).tolist(), strict=True)) if sure.any() else found.reply_mix


def costs(found: Analysis, replies: dict[int, float] | None = None) -> dict[int, float]:
    """The chance that each card gives away against these odds, by default the perfect ones."""
    earned = found.payoff @ list((replies or perfect_replies(found)).values())
    lost = ((earned.max() - earned) / 2).tolist()
    return {card: loss if loss > ROUNDING else 0.0 for card, loss in zip(found.cards, lost, strict=True)}


def _unanswerable(found: Analysis) -> list[int]:
    """The cards that would lose nothing if shown beforehand; of those, the best against a careless opponent."""
    merits = np.where(found.payoff.min(axis=1) >= found.value - ROUNDING, found.payoff.mean(axis=1), np.nan)
    return [] if np.isnan(merits).all() else np.array(found.cards)[merits >= np.nanmax(merits) - ROUNDING].tolist()


def odds(found: Analysis) -> dict[int, float]:
    """A best mix."""
    sure = _unanswerable(found)
    return {card: (card in sure) / len(sure) for card in found.cards} if sure else found.mix


def kind_of_choice(found: Analysis) -> str:
    if len(found.cards) == 1:
        return "last"
    if np.ptp(found.payoff) < ROUNDING:
        return "any"
    if not _unanswerable(found):
        return "mix"
    return "hope" if chance(found.value) < ROUNDING else "sure"
