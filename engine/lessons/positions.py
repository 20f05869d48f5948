"""Short ways to write a scene. Cards are written as in saved games; `?` is the learner's choice and `!` a peek."""

from collections.abc import Sequence
from itertools import islice
from typing import Any

from ..cards import SUIT, Deck
from ..game import Hand, Lay, Take
from ..games.football import Football, Pitch
from ..games.race import Race, Track
from ..games.rows import RowGame
from ..games.table import PastDeal, Pile, Row, Seating, Table
from .scene import ASK, PEEK, YOU, Scene

Cards = str | Sequence[int]
CUES = {"?": ASK, "!": PEEK}


def _cards(deck: Deck, cards: Cards) -> Hand:
    if isinstance(cards, str):
        return tuple(CUES[code] if code in CUES else deck.card[code] for code in cards.split())
    return tuple(cards)


def _hand(deck: Deck, script: Hand, held: Cards) -> Hand:
    return tuple(sorted({*_cards(deck, held), *script} - {ASK, PEEK}))


def _duel(yours: Cards, pips: Cards, hands: tuple[Cards, Cards]) -> tuple[tuple[Hand, Hand], tuple[Hand, Hand]]:
    scripts = _cards(SUIT, yours), _cards(SUIT, pips)
    return scripts, (_hand(SUIT, scripts[0], hands[0]), _hand(SUIT, scripts[1], hands[1]))


def pitch(yours: Cards, pips: Cards, hands: tuple[Cards, Cards] = (SUIT.cards, SUIT.cards), **facts: Any) -> Scene:
    """`pitch("?", "7", ball=1)`: the learner chooses and Pip plays a 7. `facts` are the fields of a `Pitch`."""
    scripts, held = _duel(yours, pips, hands)
    return Scene(Football(), Pitch(hands=held, **facts), scripts)


def track(
    yours: Cards,
    pips: Cards,
    hands: tuple[Cards, Cards] = (SUIT.cards, SUIT.cards),
    *,
    ace_beats_king: bool = False,
    **facts: Any,
) -> Scene:
    scripts, held = _duel(yours, pips, hands)
    facts.setdefault("moved", held[0] != held[1])
    return Scene(Race(ace_beats_king=ace_beats_king), Track(hands=held, **facts), scripts)


def _row(deck: Deck, written: str) -> Row:
    words = written.split()
    cards = tuple(deck.card[word] for word in words if word not in ("head", "stick"))
    return Row(cards, words.count("head"), words.count("stick"))


def table(
    game: RowGame,
    rows: str | Sequence[Row],
    *scripts: Cards,
    hand: Cards = "",
    last: bool = False,
    piles: Sequence[Pile] = (),
    totals: Sequence[int] = (),
    sides: Sequence[tuple[int, Take | Lay]] = (),
) -> Scene:
    """`table(game, "3 8 | 20 head | ...", "?", "41", hand="9 30")`: the rows, then a script for each seat that plays.

    Hands are filled up with unseen cards, so that the deal goes on, unless these are its `last` cards.
    `piles` are this deal's, and `totals` the points from an earlier one.
    """
    deck, seats = game.deck, game.seats
    laid = tuple(_row(deck, row) for row in rows.split("|")) if isinstance(rows, str) else tuple(rows)
    cues = tuple(_cards(deck, script) for script in scripts) + ((),) * (seats - len(scripts))
    hands = [_hand(deck, script, hand if seat == YOU else "") for seat, script in enumerate(cues)]
    size = max(*map(len, hands), max(map(len, cues)) + (not last))
    seen = {card for cards in (*hands, *(row.cards for row in laid)) for card in cards}
    unseen = (card for card in deck.cards if card not in seen)
    filled = tuple(tuple(sorted((*held, *islice(unseen, size - len(held))))) for held in hands)
    past = (PastDeal(tuple(Pile(points=total) for total in totals), ()),) if totals else ()
    heaps = (*piles, *(Pile(),) * (seats - len(piles)))
    board = Table(laid, heaps, "card", YOU if game.in_turn else None, past=past)
    return Scene(game, Seating(board, filled), cues, tuple(sides))
