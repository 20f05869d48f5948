"""What the pages need in order to show a game, whichever it is."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import cache
from typing import Any, Generic, TypeVar

from msgspec import Struct

from ..cards import Deck
from ..coach.advice import Highlight
from ..game import AnyGame, Event, Hand, Move, View
from ..text.catalogue import Phrase, Text
from ..text.narration import Cast
from .canvas import Canvas
from .drawing import Picture

G = TypeVar("G", bound=AnyGame)
B = TypeVar("B")

WIDE, NARROW = 860, 360  # widths of a board: on a screen that lies on its side, and on an upright one
DEEP = 380  # the height of a wide board


class Viewpoint(Struct, frozen=True):
    """Who is looking, and how."""

    t: Text
    cast: Cast
    faces: tuple[str, ...]  # an emoji for each seat
    seat: int = 0  # whose end of the pitch is on the left
    upright: bool = False
    shows_hand: bool = False  # that seat's cards lie under the board

    def name(self, seat: int) -> str:
        return self.t.fact(self.cast.names[seat])


class Preview(Struct, frozen=True):
    """Where a card would go."""

    badge: str
    words: str


class Sheet(Struct, frozen=True):
    """A table of text; the last column is the total."""

    heads: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]


@cache
def _labels(deck: Deck, t: Text) -> dict[int, str]:
    return {card: t(deck.label(card)) for card in deck.cards}


class Painter(ABC, Generic[G, B]):
    def __init__(self, game: G, viewpoint: Viewpoint) -> None:
        self.game, self.viewpoint, self.t = game, viewpoint, viewpoint.t
        self.label = _labels(game.deck, self.t).__getitem__  # of a card, as printed on it

    def say(self, words: Phrase) -> str:
        """With the seats called by their names."""
        return self.t(self.viewpoint.cast.naming(words))

    @abstractmethod
    def draw(self, board: B, event: Event[Any] | None = None, trying: Move | None = None) -> Canvas:
        """The board, pointing out what the event did, or where the viewer's card or match `trying` would go."""

    @abstractmethod
    def describe(self, board: B) -> str:
        """The board in words."""

    @abstractmethod
    def status(self, board: B) -> list[str]:
        """How far the game has got."""

    @abstractmethod
    def scores(self, board: B) -> tuple[float, ...]: ...

    @abstractmethod
    def seat_note(self, board: B, seat: int) -> str:
        """In words, what the board shows of the seat beside its name and score."""

    @abstractmethod
    def face(self, card: int, seat: int) -> Picture: ...

    @abstractmethod
    def slots(self, view: View[B]) -> Hand:
        """The hand with the cards already spent from it, so that no card changes place."""

    @abstractmethod
    def spent(self, board: B) -> list[tuple[str, int, Hand]]:
        """Cards out of play: a heading, the seat whose faces they have, and the cards."""

    @abstractmethod
    def preview(self, view: View[B], card: int) -> Preview: ...

    @abstractmethod
    def breakdown(self, board: B) -> Sheet:
        """How each score came about."""

    def supplies(self) -> list[Picture]:
        """What may turn up on the board, for a browser to fetch beforehand."""
        return []

    def point_out(self, canvas: Canvas, board: B, marks: Sequence[Highlight], best: Move | None) -> None:
        """Add the coach's marks to a drawing of the board. Those of any move but the `best` are warnings."""
        return

    def cue(self, event: Event[Any]) -> str:
        """Which of the table's sounds goes with the event: `card`, `collect` or `goal`."""
        return "card"

    def cheer(self, event: Event[Any]) -> str:
        """A word across the board, for an event that deserves one."""
        return ""

    def cover(self, board: B, event: Event[Any]) -> Canvas:
        """The board as a small, roughly square picture of the game."""
        return self.draw(event.board, event)

    def row_label(self, board: B, row: int) -> str:
        return self.t("story.row", row=row + 1)


AnyPainter = Painter[Any, Any]
