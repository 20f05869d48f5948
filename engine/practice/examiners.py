"""What making a puzzle asks of a coach: the cost of every move, whether a gap is beyond doubt, and the reason."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from itertools import product
from typing import Any, ClassVar, cast

import numpy as np

from .. import variants
from ..bots.simple import greedy_move
from ..coach import clash_choice, rows
from ..coach.advice import Claims
from ..coach.clash import ClashCoach
from ..coach.clash_choice import ClashChoice
from ..coach.clash_odds import ROUNDING
from ..coach.rows_reasons import Reasons
from ..game import AnyGame, Lay, Move, View
from ..games.race import Race
from ..match import stream
from ..solver.rows.search import WORK, Search
from ..solver.rows.trace import traces

SORTING, CONFIRMING = WORK / 4, WORK / 4  # the second for each of the searches
QUICK_HAND = 8  # cards, above which the race with the ace takes long to search
SEARCHES = 8  # each guesses the hidden hands on its own
MARGIN = 2 * rows.SURE  # standard errors, so that a gap still stands when it is measured again


class Examiner(ABC):
    """Of one seat's choice."""

    mistake: ClassVar[float]  # the least that a wrong move costs
    slack: ClassVar[float]  # the most that a right one does
    gap: ClassVar[float]  # the least between a right move and a wrong one
    in_points: ClassVar[bool]  # costs are points of the score

    def __init__(self, game: Any, view: View[Any]) -> None:
        self.game, self.view = game, view

    @abstractmethod
    def instincts(self) -> list[Move]:
        """What rules of thumb would play, the most natural first."""

    @abstractmethod
    def costs(self) -> dict[Move, float]:
        """Of every move, the best first; empty if they cannot be told."""

    @abstractmethod
    def is_clear(self, right: Sequence[Move], wrong: Sequence[Move]) -> bool: ...

    @abstractmethod
    def reason(self, worse: Move, best: Move) -> Claims: ...

    def is_quick(self) -> bool:
        """Whether it is worth a look when any position will do."""
        return True


class ClashExaminer(Examiner):
    """Against a perfect opponent, whatever habits the real one showed."""

    mistake, slack, gap, in_points = clash_choice.MISTAKE, 0.01, 0.03, False

    def _choice(self) -> ClashChoice:
        coach = cast(ClashCoach[Any], variants.coach(self.game))
        return ClashChoice(coach, self.game, self.view.board, self.view.seat, None)

    def instincts(self) -> list[Move]:
        hand, theirs = self.view.hand, self.view.board.hands[1 - self.view.seat]
        just_enough = min((card for card in hand if card > max(theirs)), default=hand[len(hand) // 2])
        return [max(hand), just_enough, min(hand)]

    def costs(self) -> dict[Move, float]:
        choice = self._choice()
        order = sorted(choice.costs, key=lambda card: (card != choice.best, round(choice.costs[card], 5), card))
        return {card: round(choice.costs[card], 5) for card in order} if choice.found.exact else {}

    def is_clear(self, right: Sequence[Move], wrong: Sequence[Move]) -> bool:
        return True  # the costs are exact

    def reason(self, worse: Move, best: Move) -> Claims:
        choice = self._choice()
        choice.best = cast(int, best)
        return choice.reason(cast(int, worse))

    def is_quick(self) -> bool:
        return not (isinstance(self.game, Race) and self.game.ace_beats_king and len(self.view.hand) > QUICK_HAND)

    def is_portable(self) -> bool:
        """Neither side has to mix, so nothing hangs on which of several best mixes the solver finds."""
        payoff = self._choice().found.payoff
        return bool(payoff.max(axis=0).min() - payoff.min(axis=1).max() < ROUNDING)


class RowsExaminer(Examiner):
    """The moves are sorted in some play-outs, and the gap is measured in fresh ones."""

    mistake, slack, gap, in_points = rows.MISTAKE, rows.MISTAKE / 2, 0.75, True

    def _search(self, *purpose: object) -> Search:
        return Search(self.game, self.view, {}, stream("practice", len(self.view.board.plays), *purpose))

    def instincts(self) -> list[Move]:
        obvious, hand = greedy_move(self.game, self.view), self.view.hand
        if isinstance(obvious, int):
            return [obvious, min(hand), max(hand)]
        return [obvious, Lay()] if isinstance(obvious, Lay) else [obvious]

    def costs(self) -> dict[Move, float]:
        points = self._search("sort").trial(self.view.choices, SORTING).points.mean(axis=1).tolist()
        ranked = sorted(zip(self.view.choices, points, strict=True), key=lambda each: -each[1])
        return {move: ranked[0][1] - mean for move, mean in ranked}

    def is_clear(self, right: Sequence[Move], wrong: Sequence[Move]) -> bool:
        """In the seat's points, and in its place in the game too."""
        trials = [self._search("confirm", nth).trial([*right, *wrong], CONFIRMING) for nth in range(SEARCHES)]
        points, merit = np.hstack([each.points for each in trials]), np.hstack([each.merit for each in trials])
        for pair in product(range(len(right)), range(len(right), len(points))):
            (ahead, noise), (placed, placed_noise) = rows.lead(points[[*pair]]), rows.lead(merit[[*pair]])
            if ahead < max(self.gap, MARGIN * noise) or placed <= rows.SURE * placed_noise:
                return False
        return True

    def reason(self, worse: Move, best: Move) -> Claims:
        search = self._search("reason")
        return Reasons(search).between((worse, best), traces(search, [worse, best], rows.REASON_WORLDS))


def examiner_of(game: AnyGame) -> type[Examiner] | None:
    """None for a game whose coach is of neither kind: it has no puzzles."""
    coach = variants.coach(game)
    if isinstance(coach, ClashCoach):
        return ClashExaminer
    return RowsExaminer if isinstance(coach, rows.RowsCoach) else None
