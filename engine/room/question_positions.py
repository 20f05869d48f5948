"""The positions that a class can be asked about: a puzzle of practice, or one of the worksheet's."""

from abc import abstractmethod
from typing import Any, cast

from msgspec import Struct

from .. import notation
from ..bots.simple import greedy_move
from ..game import AnyGame, Event, Move, Refusal, View
from ..games.rows import RowGame
from ..match import Match
from ..practice import jobs
from ..practice.exercise import Exercise
from ..strategy import dealing
from ..strategy.puzzles import Puzzle
from ..variants import variant_of
from . import worksheet


class AskedPosition(Struct, frozen=True, tag=True):
    """An answer is a move, spelt as in saved games."""

    @property
    @abstractmethod
    def game(self) -> AnyGame: ...

    @property
    @abstractmethod
    def view(self) -> View[Any]: ...

    @property
    @abstractmethod
    def right(self) -> tuple[str, ...]:
        """The answers that count as best, the very best first."""

    @abstractmethod
    def play_out(self, move: Move) -> list[Event[Any]]:
        """The rest of the turn. The other seats show the same cards, whichever the move."""

    @property
    def moves(self) -> dict[str, Move]:
        """By answer."""
        return {str(notation.write_move(self.game, move)): move for move in self.view.choices}


def _events(match: Match, since: int) -> list[Event[Any]]:
    return [event for step in match.steps[since:] for event in step.events]


class PuzzlePosition(AskedPosition, frozen=True):
    exercise: Exercise
    replies: tuple[int | None, ...]  # by seat, the card that it shows at the same moment

    def __post_init__(self) -> None:
        self.exercise.check()

    @property
    def game(self) -> AnyGame:
        return self.exercise.game

    @property
    def view(self) -> View[Any]:
        return self.exercise.view

    @property
    def right(self) -> tuple[str, ...]:
        return self.exercise.right

    def play_out(self, move: Move) -> list[Event[Any]]:
        """Rows and matchsticks that are still to be chosen go by the rule of thumb."""
        start, game = self.exercise.match, cast(RowGame, self.game)
        match = start.play([move if seat == self.exercise.seat else card for seat, card in enumerate(self.replies)])
        while any(legal and not isinstance(legal[0], int) for legal in match.choices):
            views = map(match.view, range(game.seats))
            match = match.play([greedy_move(game, view) if view.choices else None for view in views])
        return _events(match, len(start.steps))


class SheetPosition(AskedPosition, frozen=True):
    name: str
    seed: int  # of the other's card

    def __post_init__(self) -> None:
        if self.name not in worksheet.POSITIONS:
            raise Refusal("not_a_record")

    @property
    def puzzle(self) -> Puzzle:
        return worksheet.POSITIONS[self.name]

    @property
    def game(self) -> AnyGame:
        return self.puzzle.game

    @property
    def view(self) -> View[Any]:
        return self.puzzle.view

    @property
    def right(self) -> tuple[str, ...]:
        return (self.game.deck.code[worksheet.by_safety(self.puzzle)[0].gap.card],)

    def play_out(self, move: Move) -> list[Event[Any]]:
        return _events(dealing.deal(self.puzzle, move, self.seed, 0), 0)


def find_puzzle(game: AnyGame, seed: int) -> PuzzlePosition | None:
    """A job for the workers. With an odd seed the most natural move is wrong. The strongest opponent replies."""
    if not (exercise := jobs.fresh(game, seed, tricky=seed % 2 == 1)):
        return None
    variant, match = variant_of(game), exercise.match

    def reply(view: View[Any]) -> int | None:
        if view.seat == exercise.seat or not view.choices:
            return None
        return cast(int, variant.bot(variant.strongest).decide(match.game, view, None, seed, len(match.steps)))

    return PuzzlePosition(exercise, tuple(reply(match.view(seat)) for seat in range(match.game.seats)))
