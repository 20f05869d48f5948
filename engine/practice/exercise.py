"""A puzzle as it is stored: a position, and the moves that solve it."""

import json
from functools import lru_cache
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from .. import notation, record
from ..game import AnyGame, Hand, Move, Refusal, View
from ..match import Match

Theme = Literal["clash", "cheap", "saving", "sixth", "low", "detour", "timing", "ahead", "row", "bait", "halves"]

HIGHEST_LEVEL = 4000
Level = Annotated[int, Meta(ge=0, le=HIGHEST_LEVEL)]  # on Elo's scale, of a puzzle or of a player

USUAL = 1000  # a new player's rating
TENFOLD = 400  # rating points that multiply the odds by ten


def written(match: Match) -> str:
    """As a saved game, without the deals to come."""
    return json.dumps(record.write(replace(match, deals=match.deals[: match.dealt])), separators=(",", ":"))


@lru_cache(maxsize=256)
def _replayed(saved: str) -> Match:
    return record.load(saved.encode())


class Exercise(Struct, frozen=True):
    """Its moves are spelt as in saved games. Any move that is not right is clearly worse than all that are."""

    saved: str  # the game up to the position
    seat: Annotated[int, Meta(ge=0)]
    hand: Hand
    right: Annotated[tuple[str, ...], Meta(min_length=1)]  # the best first
    tempting: str  # the wrong move that the theme is about
    theme: Theme
    difficulty: Level

    @property
    def match(self) -> Match:
        """With the hidden hands."""
        return _replayed(self.saved)

    @property
    def game(self) -> AnyGame:
        return self.match.game

    @property
    def view(self) -> View[Any]:
        return self.match.view(self.seat)

    def move(self, word: str) -> Move:
        return notation.read_choice(self.game, word, self.view.choices)

    def accepts(self, word: str) -> bool:
        return self.move(word) in map(self.move, self.right)

    def check(self) -> None:
        """Refuse one whose parts do not fit together. This replays its game."""
        if self.seat >= self.game.seats or self.accepts(self.tempting):
            raise Refusal("not_a_record")
