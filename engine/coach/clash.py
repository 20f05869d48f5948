"""What the coaches of football and the race share: every card is measured against a perfect opponent's odds.

The solvers give values, the chance to win minus the chance to lose. The coach speaks of chances, a draw counting half.
"""

from collections.abc import Callable
from typing import Any, cast

import numpy as np
from msgspec import Struct, to_builtins
from msgspec.structs import replace

from ..bots import reader
from ..game import Move, Progress, View
from ..games.clash import ClashGame
from ..match import Match, MatchStep
from ..solver.analysis import Analysis
from ..text.catalogue import Phrase
from . import clash_words as words
from .advice import Hint, Moment, Review, Tip, Verdict
from .clash_words import Swing

ROUNDING = 1e-6  # the football table keeps seven digits
MISTAKE = 0.05  # of the chance to win
CLEAR_MISTAKE = 0.10  # where the search only estimates
MOMENTS = 3
POINTS = 100  # a verdict's cost of a sure win thrown away


def chance(value: float) -> float:
    return min(1.0, max(0.0, (1 + value) / 2))


def perfect_replies(found: Analysis) -> dict[int, float]:
    """A perfect opponent's odds. Where it need not mix, as when it is lost anyway, its best cards share evenly."""
    sure = found.payoff.max(axis=0) <= found.value + ROUNDING
    return dict(zip(found.replies, (sure / sure.sum()).tolist(), strict=True)) if sure.any() else found.reply_mix


def costs(found: Analysis) -> dict[int, float]:
    """The chance that each card gives away against the perfect odds. No card of any best mix gives away any."""
    earned = found.payoff @ list(perfect_replies(found).values())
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


def _kind(found: Analysis) -> str:
    """What sort of choice this is."""
    if len(found.cards) == 1:
        return "last"
    if np.ptp(found.payoff) < ROUNDING:
        return "any"
    if not _unanswerable(found):
        return "mix"
    return "hope" if chance(found.value) < ROUNDING else "sure"


class ClashCoach(Struct, frozen=True):
    """A coach, given what only the game knows."""

    analyse: Callable[[Any, Any, int], Analysis]  # from the game, the board and a seat
    value: Callable[[Any, Any, int], float]  # the same, also when the match is over
    blame: Callable[[Any, View[Any], Analysis, int, int], Phrase]  # why one card was worse than the other
    recount: Callable[[MatchStep, int], Phrase]  # what a clash did, for a seat

    def hint(self, game: Any, view: View[Any]) -> Hint:
        if not view.choices:
            return Hint(words.say("advice.over"), words.say("measure"), (), exact=True)
        found = self.analyse(game, view.board, view.seat)
        mix, lost = odds(found), costs(found)
        worst = dict(zip(found.cards, found.payoff.min(axis=1).tolist(), strict=True))
        order, kind = sorted(found.cards, key=lambda card: (-mix[card], lost[card], -card)), _kind(found)
        tips = tuple(
            Tip(
                card,
                words.tip(kind, mix[card], lost[card], lost[card] >= _bar(found)),
                words.figure(mix[card], max(0.0, chance(found.value) - lost[card]), chance(worst[card])),
                mix[card],
            )
            for card in order
        )
        return Hint(words.advice(kind, order[0]), words.say("measure"), tips, found.exact)

    def judge(self, game: Any, view: View[Any], move: Move) -> Verdict:
        found, card = self.analyse(game, view.board, view.seat), cast(int, move)
        mix, cost = odds(found), costs(found)[card]
        best = max(mix, key=lambda other: (mix[other], other)) if cost else card
        flagged = cost >= _bar(found)
        if flagged:
            why = words.mistake(self.blame(game, view, found, card, best), cost, found.exact)
        elif (kind := _kind(found)) in ("last", "any"):
            why = words.say(f"verdict.{kind}")
        else:
            why = words.no_mistake(best, cost, found.exact)
        return Verdict(0, view.seat, card, best, POINTS * cost, 0.0, flagged, why)

    def review(self, match: Match, seat: int, progress: Progress) -> Review:
        game, steps = match.game, match.steps
        assert isinstance(game, ClashGame)
        values, verdicts, exact = [], [], True
        for number, step in enumerate(steps):
            found = self.analyse(game, step.before, 0)
            values.append(found.value)
            judged = (self.judge(game, game.view(step.before, side), cast(int, step.moves[side])) for side in (0, 1))
            verdicts.append([replace(verdict, number=number) for verdict in judged])
            exact = exact and found.exact and self.analyse(game, step.before, 1).exact
            progress((number + 1) / (len(steps) + 1))
        exact = exact and (match.outcome.over or self.analyse(game, match.state, 0).exact)
        chances = [chance(-value if seat else value) for value in (*values, self.value(game, match.state, 0))]
        own, theirs = [pair[seat] for pair in verdicts], [pair[1 - seat] for pair in verdicts]
        swings = [
            Swing.split(after - before, mine.cost / POINTS, other.cost / POINTS)
            for mine, other, before, after in zip(own, theirs, chances, chances[1:], strict=False)
        ]
        progress(1.0)
        moments = tuple(
            Moment(
                n,
                words.moment(
                    self.recount(steps[n], seat),
                    words.cause(steps[n], own[n], theirs[n], swings[n], chances[n + 1]),
                    *chances[n : n + 2],
                ),
            )
            for n in _deciding(own, swings)
        )
        seen = reader.notes(game, match.view(1 - seat), None)
        summary = words.summary(match.outcome, seat, own, swings, seen.habit)
        figures = {"values": values, "swings": to_builtins(swings)}
        return Review(seat, tuple(chances), tuple(own), moments, summary, words.say("unit"), exact, figures)


def _bar(found: Analysis) -> float:
    """The cost from which a card is called a mistake."""
    return MISTAKE if found.exact else CLEAR_MISTAKE


def _deciding(verdicts: list[Verdict], swings: list[Swing]) -> list[int]:
    """The costliest mistake and the biggest swings. A third moment has to have moved the chances."""
    mistakes = sorted((verdict for verdict in verdicts if verdict.flagged), key=lambda verdict: -verdict.cost)
    by_size = sorted(range(len(swings)), key=lambda number: (-round(abs(swings[number].total), 4), -number))
    numbers = list(dict.fromkeys([verdict.number for verdict in mistakes[:1]] + by_size))[:MOMENTS]
    return sorted(numbers[:2] + [number for number in numbers[2:] if abs(swings[number].total) >= words.FELT])
