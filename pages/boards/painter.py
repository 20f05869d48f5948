"""What the pages need in order to show a game, whichever it is."""

from abc import ABC, abstractmethod
from typing import Any, Generic, TypeVar

from msgspec import Struct

from engine.game import AnyGame, Event, Hand, Move, View
from engine.text.catalogue import Text
from engine.text.narration import Cast, name_move
from pages.boards.canvas import Canvas

G = TypeVar("G", bound=AnyGame)
B = TypeVar("B")

WIDE, NARROW = 860, 360  # widths of a board


class Viewpoint(Struct, frozen=True):
    """Who is looking, and how."""

    t: Text
    cast: Cast
    faces: tuple[str, ...]  # an emoji for each seat
    seat: int = 0  # whose end of the pitch is on the left
    narrow: bool = False

    def name(self, seat: int, longest: int = 99) -> str:
        name = self.t.fact(self.cast.names[seat])
        return name if len(name) <= longest else name[: longest - 1] + "…"


class Preview(Struct, frozen=True):
    """Where a card would go."""

    badge: str
    words: str


class Sheet(Struct, frozen=True):
    """A table of text; the last column is the total."""

    heads: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]


class Painter(ABC, Generic[G, B]):
    def __init__(self, game: G, viewpoint: Viewpoint) -> None:
        self.game, self.viewpoint, self.t = game, viewpoint, viewpoint.t

    @abstractmethod
    def draw(self, board: B, event: Event[Any] | None = None, trying: int | None = None) -> Canvas:
        """The board, pointing out what the event did, or where the viewer's card `trying` would go."""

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
        """A line under the seat's name."""

    @abstractmethod
    def face(self, card: int, seat: int) -> str: ...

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

    def cover(self, board: B, event: Event[Any]) -> Canvas:
        """The board as a small, roughly square picture of the game."""
        return self.draw(event.board, event)

    def move_label(self, board: B, move: Move) -> str:
        return self.t(name_move(self.game, move))


AnyPainter = Painter[Any, Any]
