"""One seat's choice in a clash. Each card is measured against a perfect opponent, or a habit that has shown."""

from abc import ABC, abstractmethod
from typing import Any, Generic, TypeVar

from ..cards import SUIT
from ..games.clash import ClashGame, Duel
from ..solver.analysis import Analysis
from ..solver.matrix import Floats
from ..text.catalogue import Phrase
from .advice import Claims, Hint, Tip, Verdict, sentences, worded
from .clash_claims import Comparison, Counterplay, Habit, NeededLater, Outdone, Overpaid, Result, say
from .clash_odds import chance, costs, kind_of_choice, odds, perfect_replies
from .moments import FELT, percent

D = TypeVar("D", bound=Duel)

MISTAKE = 0.05  # of the chance to win
CLEAR_MISTAKE = 0.10  # where the search only estimates
POINTS = 100  # a verdict's cost of a sure win thrown away
DOUBT = 1.0  # tries that a habit is taken to have missed, on top of those seen
TIE_BREAK = 0.02  # the weight of `Referee.hunting`


class Referee(ABC, Generic[D]):
    """What only the game knows."""

    @abstractmethod
    def analyse(self, game: Any, board: D, seat: int) -> Analysis: ...

    @abstractmethod
    def value(self, game: Any, board: D, seat: int) -> float:
        """Also when the match is over."""

    @abstractmethod
    def result(self, game: Any, board: D, seat: int, card: int, reply: int) -> Result: ...

    @abstractmethod
    def hunting(self, game: Any, board: D, seat: int) -> Floats:
        """A payoff table that tells cards apart where perfect play sees no difference."""


class ClashChoice:
    def __init__(self, referee: Referee[D], game: ClashGame[D], board: D, seat: int, habit: Habit | None) -> None:
        self._referee: Referee[Any] = referee
        self.game, self.board, self.seat = game, board, seat
        self.found = found = referee.analyse(game, board, seat)
        self.kind, self.habit = kind_of_choice(found), habit
        self.replies, self.mix = perfect_replies(found), odds(found)
        if habit:
            trust = habit.hits / (habit.tries + DOUBT)
            self.replies = {
                reply: (1 - trust) * share + trust * (reply in habit.cards) / len(habit.cards)
                for reply, share in self.replies.items()
            }
            merits = (found.payoff + TIE_BREAK * referee.hunting(game, board, seat)) @ list(self.replies.values())
            answer = found.cards[int(merits.argmax())]
            self.mix = {card: float(card == answer) for card in found.cards}
        given_away = costs(found, self.replies)
        self.best = max(found.cards, key=lambda card: (self.mix[card], -given_away[card], card))
        self.costs = {card: max(0.0, cost - given_away[self.best]) for card, cost in given_away.items()}

    def _is_mistake(self, card: int) -> bool:
        return self.costs[card] >= (MISTAKE if self.found.exact else CLEAR_MISTAKE)

    def chance_after(self, card: int, reply: int) -> float:
        return chance(float(self.found.payoff[self.found.cards.index(card), self.found.replies.index(reply)]))

    def _result(self, card: int, reply: int) -> Result:
        return self._referee.result(self.game, self.board, self.seat, card, reply)

    def _comparison(self, card: int) -> Comparison | None:
        """Against the reply that makes most of the difference."""
        best = self.best
        reply = max(
            self.replies,
            key=lambda each: self.replies[each] * (self.chance_after(best, each) - self.chance_after(card, each)),
        )
        did, would = self._result(card, reply), self._result(best, reply)
        facts = (card, best), reply, (did, would), (self.chance_after(card, reply), self.chance_after(best, reply))
        if would.gain > did.gain or "tied" in (did.kind, would.kind):  # a tie's bonus may be worth more than a kick
            return Outdone(*facts)
        if card < best:
            return None
        if would == did:
            return Overpaid(*facts)
        left = [other for other in self.found.replies if other != reply]
        beats = sum(other < card for other in left), sum(other < best for other in left)
        return NeededLater(*facts, beats, len(left)) if beats[0] > beats[1] else Outdone(*facts)

    def reason(self, card: int) -> Claims:
        """Why a card is a mistake."""
        if (comparison := self._comparison(card)) is None:
            return ()
        return (self.habit, comparison) if self.habit and comparison.reply in self.habit.cards else (comparison,)

    def verdict(self, card: int) -> Verdict:
        cost, claims = self.costs[card], Claims()
        if self._is_mistake(card):
            claims = self.reason(card)
            better = say("verdict.mistake", best=SUIT.name(self.best))
            words = sentences(better, *worded(self.game, claims) or [say("verdict.general")])
        elif self.kind in ("last", "any"):
            words = say(f"verdict.{self.kind}")
        elif cost >= FELT:
            words = say("verdict.slip", best=SUIT.name(self.best), n=percent(cost))
        elif self.habit:
            words = say("verdict.answered" if card == self.best else "verdict.little", best=SUIT.name(self.best))
        elif self.kind == "hope" and self.found.exact:
            words = say("verdict.hope")
        else:
            words = say("verdict.nearly" if cost or not self.found.exact else "verdict.sound")
        best = self.best if cost else card
        return Verdict(0, self.seat, card, best, POINTS * cost, 0.0, self._is_mistake(card), words, claims)

    def _advice(self, share: float, cost: float) -> Phrase:
        if share > 1 - FELT:
            return say("tip.always")
        if share >= FELT:
            return say("tip.sometimes", n=percent(share)) if self.kind == "mix" else say("tip.equal")
        return say("tip.slip" if cost >= FELT else "tip.needless")

    def _tip(self, card: int) -> Tip:
        found, share, claims = self.found, self.mix[card], Claims()
        words = self._advice(share, self.costs[card])
        if self._is_mistake(card):
            claims = self.reason(card)[-1:]
            words = sentences(say("tip.mistake"), *worded(self.game, claims))
        chances = {
            "share": share,
            "chance": max(0.0, chance(found.value) - costs(found)[card]),
            "worst": min(self.chance_after(card, reply) for reply in found.replies),
        }
        figure = say("figure", **{name: round(100 * each, 1) for name, each in chances.items()})
        return Tip(card, words, figure, share, claims)

    def hint(self) -> Hint:
        order = sorted(self.found.cards, key=lambda card: (card != self.best, -self.mix[card], self.costs[card], -card))
        tips, claims = tuple(map(self._tip, order)), Claims()
        words = say(f"advice.{self.kind}", card=SUIT.name(self.best))
        if habit := self.habit:
            reply = habit.cards[len(habit.cards) // 2]
            claims = habit, Counterplay(self.best, reply, self._result(self.best, reply))
            words = sentences(say("advice.answer", card=SUIT.name(self.best)), *worded(self.game, claims))
        advised = self.best if self.habit or self.kind != "mix" else None
        return Hint(words, say("measure"), tips, self.found.exact, claims=claims, advised=advised)
