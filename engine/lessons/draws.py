"""Random scenes for the closing checks. A rule keeps drawing until it finds one in which it matters."""

from collections.abc import Sequence
from random import Random
from typing import Any

from ..cards import SUIT
from ..game import Hand
from ..games.rows import FULL, RowGame
from ..games.table import Row
from .positions import table
from .scene import Scene


def clashes(rng: Random, pattern: str, held: int | None = None) -> tuple[Hand, Hand, tuple[Hand, Hand]]:
    """Both scripts and both hands, of `held` cards each. In the pattern `=` is a tie and `x` any clash."""
    size = held or rng.randint(len(pattern) + 4, 9)
    yours = rng.sample(SUIT.cards, size)
    tied = [card for card, kind in zip(yours, pattern, strict=False) if kind == "="]
    rest = iter(rng.sample([card for card in SUIT.cards if card not in tied], size - len(tied)))
    pips = [card if card in tied else next(rest) for card in yours]
    return tuple(yours[: len(pattern)]), tuple(pips[: len(pattern)]), (tuple(yours), tuple(pips))


def _lengths(rng: Random, count: int, full: int) -> list[int]:
    lengths = [rng.randint(FULL - 1, FULL) if row < full else rng.randint(1, 16 // count) for row in range(count)]
    rng.shuffle(lengths)
    return lengths


def rows(rng: Random, game: RowGame, *, full: int = 1) -> list[Row]:
    """Rising rows that do not overlap; `full` of them are full or one card short."""
    lengths = _lengths(rng, game.row_count, full)
    cards = iter(sorted(rng.sample(game.deck.cards, sum(lengths))))
    return [Row(tuple(next(cards) for _ in range(length))) for length in lengths]


def turn(
    rng: Random, game: RowGame, playing: int = 1, *, laid: Sequence[Row] = (), aimed: bool = False, **facts: Any
) -> Scene:
    """A table, and a card for each of the first `playing` seats. Cards that are `aimed` land near the longest row."""
    laid = laid or rows(rng, game)
    used = {card for row in laid for card in row.cards}
    free = [card for card in game.deck.cards if card not in used]
    if aimed:
        end = max(laid, key=lambda row: len(row.cards)).cards[-1]
        free = sorted(free, key=lambda card: (card - end) % len(game.deck.cards))[: playing + 1]
    return table(game, laid, *((card,) for card in rng.sample(free, playing)), **facts)


def new_deal(rng: Random, game: RowGame) -> Scene:
    return table(game, [Row((card,)) for card in game.shuffle(rng).rows])
