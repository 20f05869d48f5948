"""What football and the race share: one suit each, shown a card at a time."""

from typing import TypeVar

from ..cards import SUIT
from ..game import Game, Hand, Move, Pictured, Refusal

Clash = tuple[int, int]  # the two cards, seat 0's first
FULL_HANDS = (SUIT.cards, SUIT.cards)


class Duel(Pictured, frozen=True, kw_only=True):
    """Spent cards stay visible, so both hands are public and the board is the whole state."""

    hands: tuple[Hand, Hand] = FULL_HANDS
    clashes: tuple[Clash, ...] = ()  # every clash of the match so far
    over: bool = False


D = TypeVar("D", bound=Duel)


def spend(hands: tuple[Hand, Hand], cards: Clash) -> tuple[Hand, Hand]:
    first, second = (tuple(card for card in hand if card != spent) for hand, spent in zip(hands, cards, strict=True))
    return first, second


def add(pair: tuple[int, int], seat: int, amount: int) -> tuple[int, int]:
    return (pair[0] + amount, pair[1]) if seat == 0 else (pair[0], pair[1] + amount)


class ClashGame(Game[D, D], frozen=True):
    deck = SUIT
    open_hands = True

    def board(self, state: D) -> D:
        return state

    def hand(self, state: D, seat: int) -> Hand:
        return state.hands[seat]

    def choices(self, state: D) -> tuple[tuple[Move, ...], ...]:
        return ((), ()) if state.over else state.hands

    def objection(self, state: D, seat: int, move: Move) -> Refusal:
        if isinstance(move, int) and move in SUIT.code:
            return Refusal("spent", card=SUIT.name(move))
        return Refusal("card_due")
