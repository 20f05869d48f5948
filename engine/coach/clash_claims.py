"""What the coach asserts about football and the race. A chance counts a draw as half."""

from typing import Any, Literal

from msgspec import Struct

from ..cards import SUIT
from ..game import Hand
from ..text.catalogue import Phrase, phrase
from .advice import Claim, Highlight, sentences
from .moments import percent


def say(key: str, /, **facts: Any) -> Phrase:
    return phrase(f"coach_clash.{key}", **facts)


class Result(Struct, frozen=True):
    """What a clash does for one seat."""

    kind: str  # a key under `does` and `did`
    gain: int  # the higher the better; in the race, the places run

    def words(self, tense: str, **facts: Any) -> Phrase:
        return say(f"{tense}.{self.kind}", n=abs(self.gain), **facts)


class Played(Claim, frozen=True):
    """A clash that took place."""

    card: int
    reply: int
    result: Result

    def words(self, game: Any) -> Phrase:
        return self.result.words("did", own=SUIT.label(self.card), other=SUIT.label(self.reply))


class Comparison(Claim, frozen=True):
    """Two cards against one reply. The pairs have the worse card first."""

    cards: tuple[int, int]
    reply: int
    results: tuple[Result, Result]
    chances: tuple[float, float]  # after that clash, with perfect play from there on

    def _said(self, key: str, **facts: Any) -> Phrase:
        worse, better = map(SUIT.name, self.cards)
        does, would = (result.words("does") for result in self.results)
        why = say(key, reply=SUIT.name(self.reply), worse=worse, better=better, does=does, would=would, **facts)
        low, high = map(percent, self.chances)
        return sentences(why, say("reason.leaves", worse=worse, better=better, low=low, high=high))

    def marks(self) -> tuple[Highlight, ...]:
        return (Highlight(reply=self.reply),)


class Outdone(Comparison, frozen=True):
    """The better card does more in this very clash."""

    def words(self, game: Any) -> Phrase:
        return self._said("reason.outdone")


class Overpaid(Comparison, frozen=True):
    """A lower card does just the same."""

    def words(self, game: Any) -> Phrase:
        return self._said("reason.overpaid")


class NeededLater(Comparison, frozen=True):
    """The higher card does more now, but more still if it is kept."""

    beats: tuple[int, int]  # of the opponent's other cards
    left: int  # how many those are

    def words(self, game: Any) -> Phrase:
        return self._said("reason.needed", beats=self.beats[0], fewer=self.beats[1], n=self.left)


class Counterplay(Claim, frozen=True):
    """What an advised card does against the card that a habit points to."""

    card: int
    reply: int
    result: Result

    def words(self, game: Any) -> Phrase:
        facts = {"reply": SUIT.name(self.reply), "card": SUIT.name(self.card), "does": self.result.words("does")}
        return say("reason.answer", **facts)

    def marks(self) -> tuple[Highlight, ...]:
        return (Highlight(reply=self.reply),)


Pick = Literal[
    "highest", "lowest", "high", "middle", "low",
    "copy", "above_other", "below_other", "above_own", "below_own", "same_order",
]  # fmt: skip


class Pattern(Struct, frozen=True):
    """In one situation of one of the reader's cues, a seat picks its card in one way."""

    cue: str
    situation: int
    pick: Pick


class Habit(Claim, frozen=True):
    """A try is a clash in which the pattern pointed to some of the seat's cards, but not to all."""

    own: bool  # or else the opponent's
    pattern: Pattern
    hits: int
    tries: int
    cards: Hand = ()  # that it points to in the coming clash

    def words(self, game: Any) -> Phrase:
        pattern, you = self.pattern, self.own
        habit = say(f"habit.{'always' if self.hits == self.tries else 'mostly'}", you=you, hits=self.hits,
                    tries=self.tries, what=say(f"pick.{pattern.pick}", you=you))  # fmt: skip
        if pattern.cue == "always":
            return say("habit.plain", habit=habit)
        return say("habit.when", when=say(f"when.{pattern.cue}.{pattern.situation}", you=you), habit=habit)


class Foreseeable(Claim, frozen=True):
    """The clashes in which the opponent followed a habit that had already shown."""

    numbers: tuple[int, ...]

    def words(self, game: Any) -> Phrase:
        return say("summary.foreseeable", first=self.numbers[0] + 1, n=len(self.numbers))


class Squandered(Claim, frozen=True):
    """Of those, the ones lost with a higher card than would have lost just the same."""

    numbers: tuple[int, ...]
    by_one: int  # how many of them were lost by one rank

    def words(self, game: Any) -> Phrase:
        key = "summary.squandered_by_one" if self.by_one else "summary.squandered"
        return say(key, n=len(self.numbers), by_one=self.by_one)


class Exploit(Claim, frozen=True):
    """A win from move `first` on, against an opponent who keeps to the habit."""

    first: int
    clashes: tuple[tuple[int, int], ...]
    scores: tuple[float, float]  # the seat's own first

    def words(self, game: Any) -> Phrase:
        return say("summary.exploit", own=self.scores[0], other=self.scores[1])
