"""Checks the coach's claims about football and the race against the rules and the moves, without the coach's code."""

import pytest

from engine.coach import clash_claims as claims
from engine.coach.moments import Change
from engine.games.football import Football, Kicked, Scored
from engine.games.race import Ran
from engine.solver import football, race


def ordered(seat, card, reply):
    return (reply, card) if seat else (card, reply)


def result_of(game, board, seat, card, reply):
    """Its kind and, in the race, the places run."""
    after, events = game.step(board, ordered(seat, card, reply))
    first = events[0]
    if isinstance(first, Kicked):
        goal = any(isinstance(event, Scored) for event in events)
        return [["lost", "conceded"], ["won", "scored"]][first.seat == seat][goal], None
    if isinstance(first, Ran):
        return [["outrun", "beaten"], ["ran", "finished"]][first.seat == seat][game.track in after.pawns], first.moved
    return "tied" if isinstance(game, Football) else "stood", None


def agrees(result, game, board, seat, card, reply):
    kind, places = result_of(game, board, seat, card, reply)
    return result.kind == kind and places in (None, abs(result.gain))


def pointed_to(match, number, seat, pattern):
    """The cards that a pattern's words mean before this move; none if its situation is another."""
    boards = [*(step.before for step in match.steps), match.state]
    board = boards[number]
    hand, earlier = board.hands[seat], [(step.moves[seat], step.moves[1 - seat]) for step in match.steps[:number]]
    own, other = earlier[-1] if earlier else (None, None)
    scores, nth = match.game.outcome(board).scores, 13 - len(hand)
    situation = {
        "always": 0,
        "result": own and (1 if own < other else 2 if own == other else 3),
        "beat": nth % 2,
        "waltz": nth % 3,
        "stage": 0 if len(hand) >= 9 else 1 if len(hand) >= 5 else 2,
        "lead": 1 + (scores[seat] > scores[1 - seat]) - (scores[seat] < scores[1 - seat]),
    }[pattern.cue]
    then = [cards[0] for cards, at in zip(earlier, boards, strict=False) if len(at.hands[seat]) == len(hand)][-1:]
    third = len(hand) // 3
    cards = {
        "highest": [max(hand)],
        "lowest": [min(hand)],
        "high": sorted(hand, reverse=True)[:third],
        "middle": sorted(hand)[third : len(hand) - third],
        "low": sorted(hand)[:third],
        "copy": [card for card in hand if card == other],
        "same_order": [card for card in hand if card in then],
        "above_other": sorted(card for card in hand if other and card > other)[:1],
        "below_other": sorted(card for card in hand if other and card < other)[-1:],
        "above_own": sorted(card for card in hand if own and card > own)[:1],
        "below_own": sorted(card for card in hand if own and card < own)[-1:],
    }[pattern.pick]
    return set(cards) if situation == pattern.situation and len(cards) < len(hand) else set()


class ClashChecker:
    def __init__(self, match, seat, review):
        self.match, self.game, self.seat, self.review = match, match.game, seat, review

    def chance_after(self, board, card, reply):
        after = self.game.step(board, ordered(self.seat, card, reply))[0]
        value = football.value(after, self.seat) if self.game == Football() else race.value(self.game, after, self.seat)
        return (1 + value) / 2

    def check(self, claim, number):
        """`number` is the move that is about to be made; for the summary, the end."""
        match, game, seat = self.match, self.game, self.seat
        board = match.rewind(number).state
        match claim:
            case claims.Played(card, reply, result):
                assert match.steps[number].moves == ordered(seat, card, reply)
                assert agrees(result, game, board, seat, card, reply)
            case claims.Counterplay(card, reply, result):
                assert agrees(result, game, board, seat, card, reply)
            case claims.Comparison():
                self.comparison(claim, board)
            case claims.Habit(own, pattern, hits, tries, cards):
                whose = seat if own else 1 - seat
                seen = [(pointed_to(match, n, whose, pattern), match.steps[n].moves[whose]) for n in range(number)]
                assert tries == sum(bool(pointed) for pointed, _ in seen)
                assert hits == sum(card in pointed for pointed, card in seen) >= max(3, tries * 2 / 3)
                assert not cards or set(cards) == pointed_to(match, number, whose, pattern)
            case claims.Foreseeable(numbers):
                assert numbers[0] >= 3 and len(numbers) > 1
            case claims.Squandered(numbers, by_one):
                pairs = [
                    (match.steps[n].before, match.steps[n].moves[seat], match.steps[n].moves[1 - seat]) for n in numbers
                ]
                for before, card, reply in pairs:
                    lowest = min(before.hands[seat])
                    assert lowest < card and result_of(game, before, seat, card, reply)[0] in (
                        "lost",
                        "conceded",
                        "outrun",
                        "beaten",
                    )
                    assert result_of(game, before, seat, card, reply) == result_of(game, before, seat, lowest, reply)
                assert by_one == sum(reply - card == 1 for _, card, reply in pairs)
            case claims.Exploit(first, clashes, scores):
                self.exploit(first, clashes, scores)
            case Change(before, after):
                assert (before, after) == self.review.chances[number : number + 2]
            case _:
                raise AssertionError(f"no check for {claim}")

    def comparison(self, claim, board):
        (worse, better), reply = claim.cards, claim.reply
        for card, result, chance in zip(claim.cards, claim.results, claim.chances, strict=True):
            assert agrees(result, self.game, board, self.seat, card, reply)
            if self.review.exact:
                assert chance == pytest.approx(self.chance_after(board, card, reply), abs=1e-4)
        assert round(100 * claim.chances[0]) < round(100 * claim.chances[1])
        assert (claim.results[0] == claim.results[1]) == isinstance(claim, claims.Overpaid)
        if not isinstance(claim, claims.Outdone):
            assert worse > better
        if isinstance(claim, claims.NeededLater):
            left = set(board.hands[1 - self.seat]) - {reply}
            assert (*claim.beats, claim.left) == (
                *(len([c for c in left if c < card]) for card in claim.cards),
                len(left),
            )

    def exploit(self, first, clashes, scores):
        patterns = [each.pattern for each in self.review.claims if isinstance(each, claims.Habit) and not each.own]
        again, other = self.match.rewind(first), 1 - self.seat
        for cards in clashes:
            expected = set().union(*(pointed_to(again, len(again.steps), other, each) for each in patterns))
            assert {cards[other]} == (expected or set(again.choices[other]))
            again = again.play(cards)
        assert again.outcome.winners == (self.seat,)
        assert scores == (again.outcome.scores[self.seat], again.outcome.scores[other])
