"""The table of a match. Its opponents move by themselves, in the background."""

import logging
from collections.abc import Callable
from threading import Lock, Timer
from typing import Any
from weakref import WeakSet

from msgspec import Struct
from msgspec.structs import replace

from .. import notation
from ..game import AnyGame, Move, Outcome, Refusal, View
from ..store.player_store import Entry, PlayerStore, StoredMatch
from ..workers import Job
from .keepers import Keeper, StoreKeeper
from .opponents import Thoughts
from .service import LiveTable, OpenTables, Seat, TableClosed
from .sitting import Seats, Sitting
from .turns import Turn, turns_of

BREATH = 0.06  # seconds for which the bots leave the processor to whoever draws a person's move
RETRY = 2.0  # seconds before a bot whose job has failed thinks again

log = logging.getLogger(__name__)


class Snapshot(Struct, frozen=True):
    """All that one seat may know of a match."""

    decision: str
    match: str  # its id
    game: AnyGame
    seats: Seats  # without the seed and the secret choices
    board: Any
    view: View[Any] | None  # it has choices only while the seat is due
    chosen: Move | None  # the seat's own secret move
    due: tuple[int, ...]
    turns: tuple[Turn, ...]
    deal: int
    played_in: int  # the deal of the latest move by a person at this device, or else by any
    outcome: Outcome
    can_undo: bool

    @property
    def asked(self) -> int | None:
        """The first person who is to decide now."""
        return self.seats.first_person(self.due)


def on_sitting(work: Callable[[Sitting], Sitting]) -> Callable[[StoredMatch], StoredMatch]:
    """Work for `amend`."""
    return lambda stored: replace(stored, sitting=work(stored.sitting))


class MatchTable(LiveTable[StoredMatch, Snapshot]):
    def __init__(self, keeper: Keeper) -> None:
        super().__init__()
        self.keeper = keeper
        self._held: StoredMatch | None = None
        self._thoughts, self._thinking = Thoughts(keeper.memory), Lock()
        self._awaited: WeakSet[Job[Any]] = WeakSet()

    def current(self) -> StoredMatch | None:
        with self.lock:
            held, self._held = self._held, self.keeper.newest(self._held)
            if self._held is not held:
                self._stir(0)
                self.announce()
            return self._held

    def position(self) -> StoredMatch:
        if stored := self.current():
            return stored
        raise TableClosed

    def decision(self, position: StoredMatch, seat: Seat) -> str:
        match, seats = position.sitting.match, position.sitting.seats
        chosen = "+" if seat in dict(seats.chosen) else ""
        return f"{position.id[:8]}-{len(match.steps)}-{seats.undos}-{'all' if seat is None else seat}{chosen}"

    def seen_from(self, position: StoredMatch, seat: Seat) -> Snapshot:
        return self._snapshot(position, seat, position.sitting.seats)

    def _snapshot(self, position: StoredMatch, seat: Seat, seats: Seats) -> Snapshot:
        """`seats` says who sits where, as this seat's device has it."""
        match, due, view = position.sitting.match, tuple(position.sitting.due), None
        if seat is not None:
            view = match.view(_person(seats, seat))
            may_choose = seat in due and seat in position.sitting.seats.people
            view = view if may_choose else replace(view, choices=())
        own, chosen = seats.people or seats.company, dict(seats.chosen)
        played = (step.dealt for step in reversed(match.steps) if any(step.moves[person] for person in own))
        return Snapshot(
            self.decision(position, seat),
            position.id,
            match.game,
            replace(seats, seed=0, chosen=()),
            match.board,
            view,
            None if seat is None else notation.read_move(match.game, chosen.get(seat)),
            due,
            turns_of(match, seats.company),
            match.dealt,
            match.dealt if chosen.keys() & own else next(played, 0),
            match.outcome,
            position.sitting.can_undo,
        )

    def after(self, position: StoredMatch, seat: int, move: str) -> StoredMatch:
        sitting = position.sitting
        read = notation.read_move(sitting.match.game, move)
        assert read is not None
        return replace(position, sitting=sitting.choose(_person(sitting.seats, seat), read))

    def keep(self, position: StoredMatch) -> bool:
        assert self._held
        saved = self.keeper.save(self._held, position.sitting.settle(self._thoughts.ready))
        if saved:
            self._held = saved
            self._stir(BREATH)
        return saved is not None

    def seat(self, sitting: Sitting, by: object = None) -> None:
        """Put another match on the table."""
        with self.lock:
            self._held = self.keeper.add(self.current(), sitting.settle(self._thoughts.ready))
            self._stir(0)
            self.announce(by)

    def _stir(self, delay: float) -> None:
        timer = Timer(delay, self._keep_opponents_moving)
        timer.daemon = True
        timer.start()

    def _keep_opponents_moving(self) -> None:
        try:
            self._move_opponents()
        except TableClosed:
            pass
        except Exception:
            log.exception("An opponent could not think")
            self._stir(RETRY)

    def _move_opponents(self) -> None:
        """Play the moves that are ready, and come back when more are."""
        with self._thinking:
            with self.lock:
                stored = self.position()
                sitting = stored.sitting.settle(self._thoughts.ready)
                if sitting is not stored.sitting and (saved := self.keeper.save(stored, sitting)):
                    self._held = saved
                    self.announce(self)
            for job in self._thoughts.begin(sitting):  # outside the lock: recalling may take a while
                if job not in self._awaited:
                    self._awaited.add(job)
                    job.future.add_done_callback(lambda done: self._stir(RETRY if done.exception() else 0))


def _person(seats: Seats, seat: int) -> int:
    if seat not in seats.people:
        raise Refusal("not_your_turn")
    return seat


_open = OpenTables[MatchTable]()


def table_of(store: PlayerStore, variant: str) -> MatchTable:
    """A player's table for a variant. All their tabs and devices share it."""
    return _open.find((store.player, variant), lambda: MatchTable(StoreKeeper(store, variant)))


def disclose(store: PlayerStore, entry: Entry) -> Sitting | None:
    """The whole match, for a file. That shows every hand and the seed, so an unfinished match has then had help."""
    table = table_of(store, entry.variant)
    with table.lock:
        stored = store.load(entry.id)
        if stored and not (stored.sitting.match.outcome.over or stored.sitting.seats.assisted):
            stored = store.save(stored, stored.sitting.change(hinted=True))
            table.current()
    return stored.sitting.change(chosen=()) if stored else None
