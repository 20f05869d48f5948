"""What the coaches of football and the race share."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Any, cast

from msgspec import to_builtins
from msgspec.structs import replace

from ..game import Move, View
from ..match import Match
from . import clash_story as story
from .advice import Claim, Claims, Coach, Hint, Review, Verdict
from .clash_choice import ClashChoice, D, Referee
from .clash_claims import Exploit, Foreseeable, Habit, Played, Squandered, say
from .clash_habits import habit_at, over_match, pointers
from .clash_odds import chance, costs
from .clash_story import ClashAssessment, Swing
from .moments import Change

FEWEST_FORESEEN = 2  # cards, before a habit is part of the match's story


class ClashCoach(Referee[D], Coach[ClashAssessment]):
    def _choice(self, game: Any, board: D, seat: int) -> ClashChoice:
        return ClashChoice(self, game, board, seat, habit_at(game, board, 1 - seat, own=False))

    def hint(self, game: Any, view: View[D]) -> Hint:
        if not view.choices:
            return Hint(say("advice.over"), say("measure"), (), exact=True)
        return self._choice(game, view.board, view.seat).hint()

    def judge(self, game: Any, view: View[D], move: Move) -> Verdict:
        return self._choice(game, view.board, view.seat).verdict(cast(int, move))

    def assess(self, match: Match, seat: int, number: int) -> ClashAssessment:
        game: Any = match.game
        board, cards = match.steps[number].before, cast(tuple[int, int], match.steps[number].moves)
        card, reply = cards[seat], cards[1 - seat]
        choice, theirs = self._choice(game, board, seat), self.analyse(game, board, 1 - seat)
        return ClashAssessment(
            chance(choice.found.value),
            replace(choice.verdict(card), number=number),
            Played(card, reply, self.result(game, board, seat, card, reply)),
            (costs(choice.found)[card], costs(theirs)[reply]),
            choice.chance_after(choice.best, reply) - choice.chance_after(card, reply),
            (habit_at(game, board, seat, own=True), choice.habit),
            choice.found.exact and theirs.exact,
        )

    def sum_up(self, match: Match, seat: int, steps: Sequence[ClashAssessment]) -> Review:
        game, outcome = match.game, match.outcome
        chances = [*(step.chance for step in steps), chance(self.value(game, match.state, seat))]
        changes = [Change(*pair) for pair in pairwise(chances)]
        swings = [Swing.split(step, change) for step, change in zip(steps, changes, strict=True)]
        habits = self._their_habits(match, seat, steps)
        if outcome.over and seat not in outcome.winners:
            habits += self._own_habits(match, seat, steps)
        values = [(2 * step.chance - 1) * (-1 if seat else 1) for step in steps]
        return Review(
            seat,
            tuple(chances),
            tuple(step.verdict for step in steps),
            tuple(story.moments(game, steps, changes, readable=bool(habits))),
            story.summary(game, outcome, seat, steps, swings, habits),
            say("unit"),
            all(step.exact for step in steps) and (outcome.over or self.analyse(game, match.state, seat).exact),
            {"values": values, "swings": to_builtins(swings)},
            habits,
            tuple(story.sequel(game, *each) for each in zip(steps, changes, strict=True) if each[0].verdict.flagged),
        )

    def _own_habits(self, match: Match, seat: int, steps: Sequence[ClashAssessment]) -> Claims:
        shown = [habit for step in steps if (habit := step.habits[0]) and step.played.card in habit.cards]
        return (
            tuple(over_match(cast(Any, match.game), match.state, seat, shown)) if len(shown) >= FEWEST_FORESEEN else ()
        )

    def _their_habits(self, match: Match, seat: int, steps: Sequence[ClashAssessment]) -> Claims:
        """The opponent's habit, and what it offered."""
        foreseen = {
            number: habit for number, step in enumerate(steps) if step.foreseeable and (habit := step.habits[1])
        }
        habits = over_match(cast(Any, match.game), match.state, 1 - seat, list(foreseen.values()))
        if len(foreseen) < FEWEST_FORESEEN or not habits:
            return ()
        claims: list[Claim] = [*habits, Foreseeable(tuple(foreseen))]
        if match.outcome.winners == (seat,):
            return tuple(claims)
        if wasted := [number for number in foreseen if self._squanders(match, seat, number, steps[number].played)]:
            by_one = sum(steps[number].played.reply - steps[number].played.card == 1 for number in wasted)
            claims.append(Squandered(tuple(wasted), by_one))
        if match.outcome.over and (exploit := self._exploit(match, seat, min(foreseen), habits)):
            claims.append(exploit)
        return tuple(claims)

    def _squanders(self, match: Match, seat: int, number: int, played: Played) -> bool:
        board = match.steps[number].before
        lowest = min(board.hands[seat])
        just_the_same = self.result(match.game, board, seat, lowest, played.reply) == played.result
        return played.result.gain < 0 and lowest < played.card and just_the_same

    def _exploit(self, match: Match, seat: int, first: int, habits: Sequence[Habit]) -> Exploit | None:
        """Answer the habits to the end of the match, if they were never broken and name every card."""
        if any(habit.hits < habit.tries for habit in habits):
            return None
        game: Any = match.game
        board = match.steps[first].before
        while not board.over:
            pointing, hand = pointers(board, 1 - seat), board.hands[1 - seat]
            habit = next(
                (replace(each, cards=pointing[each.pattern]) for each in habits if each.pattern in pointing), None
            )
            if len(cards := habit.cards if habit else hand) > 1:
                return None
            answer = ClashChoice(self, game, board, seat, habit).best
            board = game.resolve(board, (cards[0], answer) if seat else (answer, cards[0]))[0]
        outcome = game.outcome(board)
        scores = outcome.scores[seat], outcome.scores[1 - seat]
        return Exploit(first, board.clashes[first:], scores) if outcome.winners == (seat,) else None
