"""Finds what differs between two moves of a row game, by following both through the same play-outs."""

from collections.abc import Sequence
from itertools import accumulate

import numpy as np
from msgspec.structs import replace

from ..bots.simple import best_row, gain
from ..game import Lay, Move, Take
from ..games.rows import FULL, TOO_LOW, row_for
from ..solver.compiling import Array
from ..solver.rows.playout import CHOSEN, SIXTH
from ..solver.rows.position import rules_of
from ..solver.rows.search import Search
from ..solver.rows.trace import Trace
from .advice import Claim, Claims
from .rows_claims import (
    Bait,
    Detour,
    KnockOn,
    Landing,
    LastLay,
    MatchWorth,
    Minus,
    Overtaken,
    RowWorths,
    Stuck,
    Underflow,
    Wasted,
)

MAIN = 0.5  # the share of the difference that a reason has to explain
PART = 1 / 3  # or that will do when the rest is spread thin
TRIFLE = 0.5  # points; other cards are not named for less
NOTABLE = 0.1  # a chance that is worth a sentence of its own
MOST_CARDS = 3  # that one reason names


def _commonest(values: Array) -> int:
    return int(np.bincount(values).argmax())


class Reasons:
    """A gain is the higher the better; a claim's scores have the game's own sign."""

    def __init__(self, search: Search) -> None:
        self.game, self.view, self.table = search.game, search.view, search.view.board
        self.sign = rules_of(self.game).sign
        self._unseen = self.game.unseen(self.view)

    def worth(self, row: int) -> float:
        return self.sign * gain(self.game, self.table, self.view.seat, row)

    def row_worths(self, worse: int, better: int) -> RowWorths:
        return RowWorths((worse, better), (self.worth(worse), self.worth(better)))

    def _row_for(self, card: int) -> int:
        return row_for(card, self.table.ends, self.game.wrap)

    def landing(self, card: int, trace: Trace) -> Claims:
        """What a card does in this turn, from the play-outs that begin with it."""
        took, rows = trace.of_card(trace.took, card), trace.of_card(trace.rows, card)
        row = self._row_for(card)
        if row == TOO_LOW:
            row = best_row(self.game, self.view).row
            certain = self.game.in_turn or all(each > card for each in self._unseen)
            low = Underflow(card, row, self.worth(row), float(np.mean(took == CHOSEN)), certain)
            overtaken = Overtaken(card, float(np.mean(took == SIXTH)))
            return (low, overtaken) if overtaken.chance >= NOTABLE / 2 else (low,)
        cards = self.table.rows[row].cards
        first = (
            [] if self.game.in_turn else [each for each in self._unseen if each < card and self._row_for(each) == row]
        )
        round_about = sum(each < cards[-1] for each in first)
        if card > cards[-1] and len(cards) < FULL:  # a card that goes round only turns this one away
            first, round_about = first[round_about:], 0
        sixth, worth = (took == SIXTH) & (rows == row), self.worth(row)
        haul = self.sign * float(trace.of_card(trace.gains, card)[sixth].mean()) if sixth.any() else worth
        there = Landing(card, row, cards[-1], len(cards), worth, len(first), round_about, float(sixth.mean()), haul)
        if (elsewhere := (took == SIXTH) & (rows != row)).mean() < NOTABLE:
            return (there,)
        detour = Detour(card, row, _commonest(rows[elsewhere]), float(elsewhere.mean()))
        return (there, detour) if there.chance >= NOTABLE else (detour,)

    def baits(self, lay: Lay, trace: Trace, but: Lay | None = None) -> Claims:
        """What becomes of the rows that a lay is put on, `but` for those of another."""
        found = []
        for row in sorted({lay.head, lay.stick} - {but and but.head, but and but.stick} - {None}, key=str):
            assert row is not None
            takings = (trace.took > 0) & (trace.rows == row)
            own = takings & (takings.cumsum(axis=1) == 1) & (trace.seats == self.view.seat)
            card = _commonest(trace.cards[own]) if own.any() else None
            points = self.game.total(self.table.rows[row].cards)
            found.append(Bait(lay, row, points, float(own.any(axis=1).mean()), card))
        return tuple(found)

    def between(self, moves: tuple[Move, Move], traces: Sequence[Trace]) -> Claims:
        """Why the second move earns more points than the first; nothing if no one thing does most of that."""
        worse, better = traces
        lead = self.sign * float(better.score.mean() - worse.score.mean())
        if lead <= 0:
            return ()
        match moves:
            case int(card), int(best):
                return self._cards(card, best, worse, better, lead)
            case Take(row), Take(best):
                worths = self.row_worths(row, best)
                rest = lead - self.sign * (worths.worths[1] - worths.worths[0])
                if rest <= lead * (1 - MAIN):
                    return (worths,)
                later = self._knock_on(moves, worse, better, lead)
                return (worths, *later) if later else ()
            case Lay() as lay, Lay() as best:
                return self._lays(lay, best, worse, better, lead)
        return ()

    def _gain(self, trace: Trace, card: int) -> float:
        return float(trace.of_card(trace.gains, card).mean())

    def _cards(self, card: int, best: int, worse: Trace, better: Trace, lead: float) -> Claims:
        now, best_now = self._gain(worse, card), self._gain(better, best)
        later, best_later = self._gain(better, card), self._gain(worse, best)
        landing, best_landing = self.landing(card, worse), self.landing(best, better)
        at_once = (*landing, *best_landing) if -now >= best_now else (*best_landing, *landing)
        if best_now - now >= MAIN * lead:
            return at_once
        found: list[tuple[float, Claims]] = [(best_now - now, at_once)]
        if best_later < 0:
            gains = worse.of_card(worse.gains, best)
            stuck = Stuck(best, card, float(np.mean(gains < 0)), self.sign * float(gains[gains < 0].mean()))
            found.append((min(best_now, 0) - best_later, (stuck, *best_landing)))
            if len(self.view.hand) == 2:  # the one card that is left makes the whole difference
                found.append((later - best_later, (stuck,)))
        if later > 0:
            gains = better.of_card(better.gains, card)
            wasted = Wasted(card, best, float(np.mean(gains > 0)), self.sign * float(gains[gains > 0].mean()))
            found.append((later - max(now, 0), (wasted,)))
        explained, claims = max(found, key=lambda each: each[0])
        if explained >= MAIN * lead:
            return claims
        if knock_on := self._knock_on((card, best), worse, better, lead):
            return knock_on
        rest = self._knock_on((card, best), worse, better, lead - explained / MAIN)
        if explained > 0 and rest:
            return *claims[:1], *rest
        return claims if explained >= PART * lead else ()

    def _knock_on(self, moves: tuple[Move, Move], worse: Trace, better: Trace, lead: float) -> Claims:
        """The fewest other cards whose hauls make up most of the lead."""
        held = [card for card in self.view.hand if card not in moves]
        leads = {card: self._gain(better, card) - self._gain(worse, card) for card in held}
        ranked = sorted(held, key=lambda card: -leads[card])[:MOST_CARDS]
        for count, explained in enumerate(accumulate(leads[card] for card in ranked), 1):
            if explained >= max(MAIN * lead, TRIFLE):
                cards = tuple(sorted(ranked[:count]))
                first, second = (
                    self.sign * sum(self._gain(trace, card) for card in cards) for trace in (worse, better)
                )
                telling = worse if abs(first) > abs(second) else better
                hauls = telling.of_card(telling.gains, ranked[0]) != 0
                row = _commonest(telling.of_card(telling.rows, ranked[0])[hauls]) if count == 1 else None
                return (KnockOn(moves, cards, (first, second), row),)
        return ()

    def last_score(self, lay: Lay) -> float:
        """The deal's score for a seat that has no card left."""
        pile = self.table.piles[self.view.seat]
        head, stick = pile.own_head and lay.head is None, pile.own_stick and lay.stick is None
        return replace(pile, own_head=head, own_stick=stick).score

    def _lays(self, lay: Lay, best: Lay, worse: Trace, better: Trace, lead: float) -> Claims:
        if not self.view.hand:
            return (LastLay((lay, best), (self.last_score(lay), self.last_score(best))),)
        first, second = (float(np.mean(trace.score - trace.card_points)) for trace in (worse, better))
        if second - first < MAIN * lead:
            return self._knock_on((lay, best), worse, better, lead)
        claims: list[Claim] = [*self.baits(best, better)[:1], *self.baits(lay, worse, but=best)[:1]]
        if lay.stick is not None and best.stick is None and (minus := float(np.mean(better.score < 0))) > MAIN:
            claims = [Minus(best, minus)]
        return *claims, MatchWorth((lay, best), (first, second))
