"""A player's puzzle rating in one variant, by Elo's rule."""

from msgspec import Struct, to_builtins

from ..lessons.progress import Count
from ..store.player_store import PlayerStore
from .exercise import HIGHEST_LEVEL, TENFOLD, USUAL, Level
from .schedule import NOTE

FIRST_STEP, LAST_STEP = 100, 24  # the most that one answer moves the rating
SETTLING = 5  # by which each answer shortens that step
EASIER = 50  # puzzles are picked this far below the rating, so that most are solved


class PuzzleRating(Struct, frozen=True):
    level: Level = USUAL
    answered: Count = 0
    solved: Count = 0

    @property
    def target(self) -> int:
        """The difficulty that suits the player."""
        return self.level - EASIER

    def after(self, difficulty: int, solved: bool) -> "PuzzleRating":
        expected = 1 / (1 + 10 ** ((difficulty - self.level) / TENFOLD))
        level = round(self.level + max(LAST_STEP, FIRST_STEP - SETTLING * self.answered) * (solved - expected))
        return PuzzleRating(min(max(level, 0), HIGHEST_LEVEL), self.answered + 1, self.solved + solved)


def rating_of(store: PlayerStore, variant: str) -> PuzzleRating:
    return store.note(f"{NOTE}{variant}:rating", PuzzleRating) or PuzzleRating()


def rate(store: PlayerStore, variant: str, difficulty: int, solved: bool) -> int:
    """Count an answer. Returns by how much the rating has moved."""
    before = rating_of(store, variant)
    after = before.after(difficulty, solved)
    store.set_note(f"{NOTE}{variant}:rating", to_builtins(after))
    return after.level - before.level
