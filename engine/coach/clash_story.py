"""Tells why a match of football or a race was won or lost."""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct

from ..game import Outcome
from ..text.catalogue import Phrase
from .advice import Assessment, Claims, Moment, Verdict, sentences, worded
from .clash_claims import Habit, Played, say
from .moments import FELT, Change, deciding


class ClashAssessment(Assessment, frozen=True):
    verdict: Verdict
    played: Played
    costs: tuple[float, float]  # what the seat's card and the other gave away against perfect play
    regret: float  # how much better the best card would have done against the card that came
    habits: tuple[Habit | None, Habit | None]  # the seat's and the other's, as far as they had shown
    exact: bool

    @property
    def foreseeable(self) -> bool:
        """The opponent's card followed a habit that had shown."""
        return bool(self.habits[1] and self.played.reply in self.habits[1].cards)


class Swing(Struct, frozen=True):
    """A change in a seat's chance to win, split by its causes as perfect play sees them."""

    own: float  # what its own card gave away: 0 or less
    opponent: float  # what the other card gave away: 0 or more
    luck: float  # the rest: how the two cards met

    @staticmethod
    def split(step: ClashAssessment, change: Change) -> "Swing":
        own, theirs = step.costs
        return Swing(0.0 - own, theirs, change.rise + own - theirs)


def _cause(step: ClashAssessment, swing: Swing, fell: bool, readable: bool) -> str | None:
    """What did most to move the chances. Nothing is put down to luck in a match with a `readable` player."""
    (own_habit, their_habit), gain = step.habits, step.played.result.gain
    if step.foreseeable:
        return "answered" if not fell and step.verdict.cost < 1 else "foreseeable"
    if step.verdict.flagged:
        return None
    if their_habit:
        return "broke_habit"
    if fell and own_habit and step.played.card in own_habit.cards:
        return "own_habit"
    if not fell and swing.opponent > swing.luck:
        return "opponent"
    if fell and swing.own < swing.luck:
        return "slip"
    if gain and fell == (gain > 0):
        return "dear_win" if fell else "cheap_loss"
    if readable:
        return None
    return "bad_luck" if fell else "good_luck"


def moments(game: Any, steps: Sequence[ClashAssessment], changes: Sequence[Change], readable: bool) -> list[Moment]:
    """Against a habit, the mistakes go first: the other swings measure a perfect opponent, which this one was not."""
    mistakes = {number: changes[number] for number, step in enumerate(steps) if step.verdict.flagged}
    in_sight = any(steps[number].foreseeable for number in mistakes)
    found = []
    falls = {number: change for number, change in mistakes.items() if in_sight and change.rise < 0}
    for number in deciding(falls, mistakes) or deciding(dict(enumerate(changes)), mistakes):
        step, change = steps[number], changes[number]
        cause = _cause(step, Swing.split(step, change), change.rise < 0, readable)
        why = [say(f"cause.{cause}")] if cause else []
        found.append(
            Moment(number, sentences(step.played.words(game), *why, change.words(game)), (step.played, change))
        )
    return found


def sequel(game: Any, step: ClashAssessment, change: Change) -> Moment:
    """How a mistake turned out."""
    after = []
    if change.rise <= -2 * FELT:
        after = [change.words(game)]
    elif step.regret < FELT:
        after = [say("cause.got_away")]
    return Moment(step.verdict.number, sentences(step.played.words(game), *after), (step.played,))


def _share_out(outcome: Outcome, seat: int, swings: Sequence[Swing]) -> Phrase:
    own = sum(swing.own for swing in swings)
    opponent = sum(swing.opponent for swing in swings)
    luck = sum(swing.luck for swing in swings)
    if len(outcome.winners) > 1:
        return say("summary.balanced" if max(-own, opponent) >= FELT else "summary.flawless")
    if seat in outcome.winners:
        return say("summary.won_by_gifts" if opponent > luck else "summary.won_by_luck")
    return say("summary.lost_by_slips" if own < luck else "summary.lost_by_luck")


def summary(
    game: Any, outcome: Outcome, seat: int, steps: Sequence[ClashAssessment], swings: Sequence[Swing], habits: Claims
) -> tuple[Phrase, ...]:
    """The result, what brought it about, and the seat's real mistakes. Any `habits` take the place of luck."""
    own, other = outcome.scores[seat], outcome.scores[1 - seat]
    standing = "won" if own > other else "lost" if own < other else "drawn"
    result = say(f"summary.{standing if outcome.over else 'unfinished'}", own=own, other=other)
    why = worded(game, habits) or ([_share_out(outcome, seat, swings)] if outcome.over else [])
    count = sum(step.verdict.flagged for step in steps)
    return result, *why, say("summary.mistakes", n=count) if count else say("summary.clean")
