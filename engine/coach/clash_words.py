"""Puts the clash coaches' figures into words."""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct

from ..cards import SUIT
from ..game import Outcome
from ..match import MatchStep
from ..text.catalogue import Phrase, phrase
from .advice import Verdict

FELT = 0.005  # the least chance that shows as a whole percent


class Swing(Struct, frozen=True):
    """A change in a seat's chance to win, split by its causes."""

    own: float  # what its own card gave away: 0 or less
    opponent: float  # what the other card gave away: 0 or more
    luck: float  # the rest: how the two cards happened to meet

    @staticmethod
    def split(change: float, own_cost: float, their_cost: float) -> "Swing":
        return Swing(0.0 - own_cost, their_cost, change + own_cost - their_cost)

    @property
    def total(self) -> float:
        return self.own + self.opponent + self.luck


def say(key: str, /, **facts: Any) -> Phrase:
    return phrase(f"coach_clash.{key}", **facts)


def _percent(chance: float) -> int:
    return round(100 * chance)


def _points(chance: float, exact: bool) -> Phrase:
    return say("points" if exact else "about_points", n=_percent(chance))


def advice(kind: str, card: int) -> Phrase:
    return say(f"advice.{kind}", card=SUIT.label(card))


def tip(kind: str, share: float, cost: float, mistake: bool) -> Phrase:
    if share > 1 - FELT:
        return say("tip.always")
    if share >= FELT:
        return say("tip.sometimes", n=_percent(share)) if kind == "mix" else say("tip.equal")
    return say("tip.mistake" if mistake else "tip.slip" if cost >= FELT else "tip.needless")


def figure(share: float, expected: float, worst: float) -> Phrase:
    return say("figure", share=round(100 * share, 1), chance=round(100 * expected, 1), worst=round(100 * worst, 1))


def blame(key: str, played: int, best: int) -> Phrase:
    return say(f"mistake.{key}", played=SUIT.label(played), best=SUIT.label(best))


def mistake(why: Phrase, cost: float, exact: bool) -> Phrase:
    return say("verdict.mistake", why=why, points=_points(cost, exact))


def no_mistake(best: int, cost: float, exact: bool) -> Phrase:
    if cost < FELT:
        return say("verdict.nearly" if cost or not exact else "verdict.sound")
    return say("verdict.slip", best=SUIT.label(best), points=_points(cost, exact))


def clash(key: str, cards: Sequence[Any], seat: int, **facts: Any) -> Phrase:
    return say(f"clash.{key}", own=SUIT.label(cards[seat]), other=SUIT.label(cards[1 - seat]), **facts)


def cause(step: MatchStep, own: Verdict, theirs: Verdict, swing: Swing, after: float) -> Phrase:
    """What did most to move the chances in a clash."""
    winner = getattr(step.events[0], "seat", None)
    if own.flagged:
        return say("cause.got_away", why=own.words) if swing.total > -FELT else own.words
    if abs(swing.total) < FELT:
        return say("cause.settled" if _percent(after) in (0, 100) else "cause.none")
    if swing.total < 0:
        return (
            own.words if swing.own < swing.luck else say("cause.dear_win" if winner == own.seat else "cause.bad_luck")
        )
    if theirs.flagged or swing.opponent > swing.luck:
        return say("cause.opponent")
    return say("cause.cheap_loss" if winner == theirs.seat else "cause.good_luck")


def moment(what: Phrase, why: Phrase, before: float, after: float) -> Phrase:
    way = "level" if _percent(before) == _percent(after) else "rose" if after > before else "fell"
    return say(
        "moment", what=what, cause=why, change=say(f"change.{way}", before=_percent(before), after=_percent(after))
    )


def summary(
    outcome: Outcome, seat: int, verdicts: Sequence[Verdict], swings: Sequence[Swing], habit: Phrase | None
) -> tuple[Phrase, ...]:
    """The result, what did most to bring it about, and the seat's real mistakes.

    What counts as luck against perfect play is none if the seat's `habit` let its cards be guessed.
    """
    own, other = outcome.scores[seat], outcome.scores[1 - seat]
    standing = "won" if own > other else "lost" if own < other else "drawn"
    result = say(f"summary.{standing if outcome.over else 'unfinished'}", own=own, other=other)
    parts = {part: sum(getattr(swing, part) for swing in swings) for part in Swing.__struct_fields__}
    if not outcome.over:
        reasons = []
    elif standing == "won":
        reasons = ["won_by_gifts" if parts["opponent"] > parts["luck"] else "won_by_luck"]
    elif standing == "lost":
        reasons = ["lost_by_slips" if parts["own"] < parts["luck"] else "lost_by_luck"]
    else:
        reasons = ["balanced" if max(map(abs, parts.values())) >= FELT else "flawless"]
    count = sum(verdict.flagged for verdict in verdicts)
    mistakes = say("summary.mistakes", n=count) if count else say("summary.clean")
    if habit and reasons == ["lost_by_luck"]:
        reason = say("summary.lost_by_habit", habit=habit)
        return (result, reason, mistakes) if count else (result, reason)
    return result, *(say(f"summary.{reason}") for reason in reasons), mistakes
