"""Checks the coach's claims about the row games: facts against the match, and estimates against fresh play-outs."""

from functools import cache
from math import sqrt
from random import Random

import numpy as np

from engine.bots.simple import greedy_card
from engine.coach import rows_claims as claims
from engine.coach.moments import Change
from engine.game import Lay
from engine.games.table import Collected, Joined, Laid
from engine.solver.rows.playout import CHOSEN, SIXTH
from engine.solver.rows.search import Search
from engine.solver.rows.trace import traces

WORLDS = 600
LEEWAY = 4  # standard errors


def score(points, heads, sticks):
    return (points + 5 * heads) * 2**sticks


class RowChecker:
    def __init__(self, match, seat, review):
        self.match, self.game, self.seat, self.review = match, match.game, seat, review
        self.sign = 1 if self.game.high_wins else -1
        self.trace = cache(self.trace)
        self.misses = []  # of each estimate, in units of its leeway

    def near(self, stated, samples, least=0.05):
        """Against very rigid players the guesses at hands mix slowly, so a few estimates miss by more."""
        self.misses.append(abs(stated - np.mean(samples)) / (LEEWAY * np.std(samples) / sqrt(len(samples)) + least))
        return self.misses[-1] < 2

    def trace(self, number, move):
        search = Search(self.game, self.match.rewind(number).view(self.seat), {}, Random(number))
        return traces(search, [move], WORLDS)[0]

    def fate(self, number, move, card):
        """By world: how the card took a row, its row, and what that did to the score."""
        trace = self.trace(number, move)
        at = np.arange(WORLDS), (trace.cards == card).argmax(axis=1)
        return trace.took[at], trace.rows[at], self.sign * trace.gains[at]

    def unseen(self, number):
        now = self.match.rewind(number)
        deal = now.deals[now.dealt - 1]
        shown = [move for step in now.steps if step.dealt == now.dealt for move in step.moves if isinstance(move, int)]
        return set(self.game.deck.cards) - {*deal.rows, *deal.hands[self.seat], *shown}

    def worth(self, table, row, seat=None):
        pile, taken = table.piles[self.seat if seat is None else seat], table.rows[row]
        points = pile.points + sum(map(self.game.points, taken.cards))
        return score(points, pile.heads + taken.heads, pile.sticks + taken.sticks) - score(
            pile.points, pile.heads, pile.sticks
        )

    def row_of(self, table, card):
        lower = [end for end in table.ends if end < card]
        return table.ends.index(max(lower or table.ends)) if lower or self.game.wrap else None

    def placing(self, number, card):
        events = (event for step in self.match.steps[number:] for event in step.events)
        return next(event for event in events if isinstance(event, Joined | Collected) and event.card == card)

    def check(self, claim, number):
        """`number` is the move that is about to be made."""
        table, hand = self.match.rewind(number).board, self.match.rewind(number).view(self.seat).hand
        match claim:
            case claims.Landing(card, row, end, length, worth, gap, round_about, chance, haul):
                assert (row, end, length) == (self.row_of(table, card), table.ends[row], len(table.rows[row].cards))
                assert worth == self.worth(table, row)
                first = [each for each in self.unseen(number) if each < card and self.row_of(table, each) == row]
                first = [each for each in first if length == 5 or (each < end) == (card < end)]
                assert (gap, round_about) == (
                    (0, 0) if self.game.in_turn else (len(first), sum(each < end for each in first))
                )
                if length == 5 and not gap and self.game.wrap:
                    assert chance == 1
                took, rows, hauls = self.fate(number, card, card)
                assert self.near(chance, sixth := (took == SIXTH) & (rows == row))
                assert sixth.sum() < 30 or self.near(haul, hauls[sixth], 0.5)
                if "landing.safe" in claim.words(self.game).key:
                    assert chance == 0
            case claims.Underflow(card, row, worth, chance):
                assert self.row_of(table, card) is None and worth == self.worth(table, row)
                assert self.sign * worth == max(self.sign * self.worth(table, each) for each in range(len(table.rows)))
                assert self.near(chance, self.fate(number, card, card)[0] == CHOSEN)
                if "sure" in claim.words(self.game).key and not self.game.in_turn:
                    assert min(self.unseen(number), default=card + 1) > card
            case claims.Overtaken(card, chance):
                assert self.row_of(table, card) is None and self.near(chance, self.fate(number, card, card)[0] == SIXTH)
            case claims.Detour(card, bound_for, row, chance):
                took, rows, _ = self.fate(number, card, card)
                elsewhere = (took == SIXTH) & (rows != bound_for)
                assert bound_for == self.row_of(table, card) != row and self.near(chance, elsewhere)
                assert np.sum(rows[elsewhere] == row) >= np.bincount(rows[elsewhere]).max() / 2
            case claims.HeldBack(card, instead, chance, haul):
                stuck = isinstance(claim, claims.Stuck)
                assert card != instead and {card, instead} <= set(hand)
                hauls = self.fate(number, instead, card)[2]
                such = hauls * self.sign < 0 if stuck else hauls * self.sign > 0
                assert self.near(chance, such) and self.near(haul, hauls[such], 0.5)
            case claims.KnockOn(pair, cards, scores, _):
                assert set(cards) <= set(hand) - set(pair) and self.sign * (scores[1] - scores[0]) > 0
                for move, stated in zip(pair, scores, strict=True):
                    assert self.near(stated, sum(self.fate(number, move, card)[2] for card in cards), 0.1)
            case claims.RowWorths(rows, worths):
                assert worths == tuple(self.worth(table, row) for row in rows)
            case claims.Bait(lay, row, points, chance, card):
                assert row in (lay.head, lay.stick) and points == sum(map(self.game.points, table.rows[row].cards))
                trace = self.trace(number, lay)
                takings = (trace.took > 0) & (trace.rows == row)
                first = trace.seats[np.arange(WORLDS), takings.argmax(axis=1)]
                assert self.near(chance, takings.any(axis=1) & (first == self.seat)) and card in (None, *hand)
            case claims.Minus(lay, chance):
                assert lay.stick is None and self.near(chance, self.trace(number, lay).score < 0)
            case claims.MatchWorth(lays, scores):
                assert scores[1] > scores[0]
                for lay, stated in zip(lays, scores, strict=True):
                    assert self.near(stated, self.trace(number, lay).score - self.trace(number, lay).card_points, 0.1)
            case claims.LastLay(lays, scores):
                assert not hand and scores == tuple(self.last_score(number, lay) for lay in lays)
            case claims.Haul():
                self.haul(claim)
            case claims.EmptyHanded(at, card):
                assert self.match.steps[at].moves[self.seat] == card and isinstance(self.placing(at, card), Joined)
            case claims.RowHabit(seats, way):
                assert self.seat not in seats and all(self.has_habit(number, seat, way) for seat in seats)
            case claims.SoundPlay(total, chance, actual):
                assert actual == self.match.outcome.scores[self.seat] and 0 <= chance <= 1
                assert self.game.high_wins or total >= 0
            case Change(before, after):
                assert before in self.review.chances[: number + 1] and after in self.review.chances[number + 1 :]
            case _:
                raise AssertionError(f"no check for {claim}")

    def last_score(self, number, lay):
        moves = [lay if seat == self.seat else None for seat in range(self.game.seats)]
        laid = self.match.rewind(number).play(moves).steps[-1].events[0]
        assert isinstance(laid, Laid) and isinstance(lay, Lay)
        return laid.board.piles[self.seat].score

    def haul(self, claim):
        step = self.match.steps[claim.number]
        (event,) = (event for event in step.events if isinstance(event, Collected) and event.card == claim.card)
        assert (event.seat, event.row, event.seat == self.seat) == (claim.seat, claim.row, claim.own)
        before, after = step.before.table.piles[event.seat], event.board.piles[event.seat]
        assert claim.worth == score(after.points, after.heads, after.sticks) - score(
            before.points, before.heads, before.sticks
        )
        if claim.first:
            seat, card = claim.first
            same_turn = event.board.plays[-self.game.seats :]
            assert card == event.taken.cards[-1] and any((play.seat, play.card) == (seat, card) for play in same_turn)

    def has_habit(self, number, seat, way):
        """Judged by the hands as they really were."""
        pick = {"highest": lambda view: max(view.hand), "lowest": lambda view: min(view.hand)}
        pick["greedy"] = lambda view: greedy_card(self.game, view)
        steps = [step for step in self.match.steps[:number] if isinstance(step.moves[seat], int)]
        views = [(self.game.view(step.before, seat), step.moves[seat]) for step in steps]
        return np.mean([pick[way](view) == card for view, card in views]) >= 0.7
