"""The one way in which a move reaches a table, from any number of devices.

A guest joins a table, is shown a position with the id of its decision, and submits a move with that id. The move
counts only if the id still names the position in hand.
"""

from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Callable, Collection, Hashable
from threading import Lock, RLock
from typing import Any, Generic, Literal, TypeVar
from weakref import WeakSet, WeakValueDictionary

from ..game import Refusal

P = TypeVar("P")  # a position: everything, hidden hands too
S = TypeVar("S")  # a snapshot: what one seat may know of it

T = TypeVar("T", bound="LiveTable[Any, Any]")
Seat = int | None  # None is anybody who watches
Receipt = Literal["done", "repeated", "stale"]
Listener = Callable[[bool], object]  # told of each change, and whether another guest made it; must not block

REMEMBERED = 64  # moves by which a repeat is told from a stale move


class TableClosed(Exception):
    """What lay on the table has been deleted."""


class LiveTable(ABC, Generic[P, S]):
    def __init__(self) -> None:
        self.lock = RLock()
        self._guests: WeakSet[Guest[P, S]] = WeakSet()
        self._taken: deque[tuple[Seat, str, str]] = deque(maxlen=REMEMBERED)

    @abstractmethod
    def position(self) -> P:
        """The newest."""

    @abstractmethod
    def decision(self, position: P, seat: Seat) -> str:
        """Names what the seat is shown. Another seat's secret choice leaves it as it is."""

    @abstractmethod
    def seen_from(self, position: P, seat: Seat) -> S: ...

    @abstractmethod
    def after(self, position: P, seat: int, move: str) -> P:
        """Raises a `Refusal` if the move is against the rules."""

    @abstractmethod
    def keep(self, position: P) -> bool:
        """Make it the newest. Says whether that was in time."""

    def join(self, listener: Listener, seats: Collection[int] | None = None) -> "Guest[P, S]":
        """Come to the table for these seats, or else for all the people at it. A guest stays while it is held."""
        guest = Guest(self, listener, seats)
        with self.lock:
            self._guests.add(guest)
        return guest

    def present(self) -> set[int]:
        """The seats that a connected guest has come for."""
        with self.lock:
            return {seat for guest in self._guests if guest.present for seat in guest.seats or ()}

    def snapshot(self, seat: Seat) -> S:
        with self.lock:
            return self.seen_from(self.position(), seat)

    def submit(self, seat: int, decision: str, move: str, by: object = None) -> Receipt:
        with self.lock:
            receipt = self.amend(seat, decision, lambda position: self.after(position, seat, move), by)
            if receipt == "done":
                self._taken.append((seat, decision, move))
            elif (seat, decision, move) in self._taken:
                return "repeated"
            return receipt

    def amend(self, seat: Seat, decision: str, work: Callable[[P], P], by: object = None) -> Receipt:
        """Any other change to what the seat was shown, such as an undo."""
        with self.lock:
            position = self.position()
            if decision != self.decision(position, seat) or not self.keep(work(position)):
                return "stale"
            self.announce(by)
            return "done"

    def announce(self, by: object = None) -> None:
        """`by` is the guest who made the change, or the table itself for a move of its opponents."""
        with self.lock:
            for guest in list(self._guests):
                guest.listener(by is not guest and by is not self)


class Guest(Generic[P, S]):
    """One device at a table. It sees and moves for its own seats alone."""

    def __init__(self, table: LiveTable[P, S], listener: Listener, seats: Collection[int] | None) -> None:
        self.table, self.listener, self.seats = table, listener, seats
        self.present = True  # its device is connected

    def _own(self, seat: Any) -> Any:
        if not (seat is None or self.seats is None or seat in self.seats):
            raise Refusal("not_your_turn")
        return seat

    def snapshot(self, seat: Seat) -> S:
        return self.table.snapshot(self._own(seat))

    def submit(self, seat: int, decision: str, move: str) -> Receipt:
        return self.table.submit(self._own(seat), decision, move, self)

    def amend(self, seat: Seat, decision: str, work: Callable[[P], P]) -> Receipt:
        return self.table.amend(self._own(seat), decision, work, self)


class OpenTables(Generic[T]):
    """Tables that several tabs share. Each stays open while somebody holds it."""

    def __init__(self) -> None:
        self._tables: WeakValueDictionary[Hashable, T] = WeakValueDictionary()
        self._lock = Lock()

    def find(self, key: Hashable, make: Callable[[], T]) -> T:
        with self._lock:
            if (table := self._tables.get(key)) is None:
                table = self._tables[key] = make()
            return table
