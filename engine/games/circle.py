"""Red and Black Circle: the row game with a 52-card deck, plus and minus points, and matchsticks."""

from random import Random
from typing import Annotated

from msgspec import Meta, Struct

from ..cards import FRENCH, is_red, rank_of
from ..game import Deal, Refusal
from .rows import Deals, RowGame

Worth = Annotated[int, Meta(ge=1, le=20)]
RAISED_RANKS = {2: "two", 5: "five", 7: "seven", 10: "ten"}


class Raised(
    Struct, frozen=True, forbid_unknown_fields=True, rename={name: str(rank) for rank, name in RAISED_RANKS.items()}
):
    two: Worth = 2
    five: Worth = 5
    seven: Worth = 7
    ten: Worth = 5


class Circle(RowGame, frozen=True):
    name = "circle"
    deck = FRENCH
    row_count = 8

    players: Annotated[int, Meta(ge=2, le=6)] = 4
    deals: Deals = 1
    in_turn: bool = False
    wrap: bool = True
    raised: Raised = Raised()
    matchsticks: bool = False

    @property
    def hand_size(self) -> int:
        return (len(FRENCH.cards) - self.row_count) // self.players

    def points(self, card: int) -> int:
        raised = RAISED_RANKS.get(rank_of(card))
        worth: int = getattr(self.raised, raised) if raised else 1
        return -worth if is_red(card) else worth

    def shuffle(self, rng: Random) -> Deal:
        deal = super().shuffle(rng)
        return Deal(tuple(sorted(deal.rows)), deal.hands)

    def check_deal(self, deal: Deal, number: int) -> None:
        super().check_deal(deal, number)
        if list(deal.rows) != sorted(deal.rows):
            raise Refusal("not_rising")
