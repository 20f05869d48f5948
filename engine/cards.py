"""The three decks. A card is an int from 1 up, in the order that its game ranks it."""

from collections.abc import Callable

from .text.catalogue import Phrase, phrase

ACE, JACK, QUEEN, KING = 1, 11, 12, 13
RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
SUITS = "CDHS"
PIPS = "♣♦♥♠"
CLUBS, DIAMONDS, HEARTS, SPADES = range(4)


def rank_of(card: int) -> int:
    """The rank of a card of the 52-card deck."""
    return (card - 1) // 4 + 1


def suit_of(card: int) -> int:
    return (card - 1) % 4


def is_red(card: int) -> bool:
    return suit_of(card) in (DIAMONDS, HEARTS)


class Deck:
    """Cards with their codes (as in saved games), labels (as printed on them) and names (as in a sentence)."""

    def __init__(
        self, codes: list[str], label: Callable[[int], Phrase], name: Callable[[int], Phrase] | None = None
    ) -> None:
        self.cards = tuple(range(1, len(codes) + 1))
        self.code = dict(zip(self.cards, codes, strict=True))
        self.card = dict(zip(codes, self.cards, strict=True))
        self.label = label
        self.name = name or label

    def hand(self, codes: str) -> tuple[int, ...]:
        """`hand("QH 10S")`: the cards in the order written."""
        return tuple(self.card[code] for code in codes.split())


def _rank_label(rank: int) -> Phrase:
    code = RANKS[rank - 1]
    return phrase("games.card.number", number=rank) if code.isdigit() else phrase(f"games.card.letter.{code}")


SUIT = Deck(list(RANKS), _rank_label, lambda rank: phrase(f"games.card.name.{RANKS[rank - 1]}"))
NUMBERS = Deck([str(card) for card in range(1, 105)], lambda card: phrase("games.card.number", number=card))
FRENCH = Deck(
    [rank + suit for rank in RANKS for suit in SUITS],
    lambda card: phrase("games.card.suited", rank=_rank_label(rank_of(card)), suit=PIPS[suit_of(card)]),
)
