"""Where a shared table lasts: one note with who sits there and the whole match. Each player gets a copy at the end."""

import secrets
import time
from hashlib import sha256
from typing import Any

import msgspec
from msgspec import UNSET, Struct
from msgspec.structs import replace

from ..bots.bot import Memory
from ..match import Match
from ..store.browsers import named_players
from ..store.database import database
from ..store.player_store import PlayerStore, StoredMatch, columns
from ..store.rows import new_id
from ..tables.service import Seat, TableClosed
from ..tables.sitting import FRIEND, PERSON, Occupant, Seats, Sitting
from ..variants import variant_of

TABLES = PlayerStore("the shared tables")  # a note for each, under its id


class Gathering(Struct, frozen=True):
    host: str  # a player's id; blank at a table of the class
    opponent: Occupant  # who plays each seat that has no person at it
    hints: bool
    places: tuple[str, ...]  # by seat, the id of the player whose it is, or blank
    started: bool = False
    covered: tuple[tuple[int, int], ...] = ()  # the seat and number of each move that the opponent made for somebody
    struck: tuple[int, ...] = ()  # the seats of players who have been deleted, which can be undone

    @property
    def taken(self) -> list[int]:
        return [seat for seat, player in enumerate(self.places) if player and seat not in self.struck]

    def as_played(self, match: Match) -> "Gathering":
        """Without those for whom the opponent has made every move: the match is not theirs."""
        made = {(seat, number) for number, step in enumerate(match.steps) for seat in self.taken if step.moves[seat]}
        idle = {seat for seat, _ in self.covered} - {seat for seat, _ in made - set(self.covered)}
        return replace(self, struck=(*self.struck, *idle))

    def seats_for(self, seats: Seats, own: Seat) -> Seats:
        """As one device has them: its own seat is the person's, and every other player is a friend."""
        kinds = {seat: PERSON if seat == own else FRIEND for seat in self.taken}
        return replace(seats, players=tuple(kinds.get(seat, bot) for seat, bot in enumerate(seats.players)))


class _Note(Struct):
    gathering: Gathering
    match: str
    changed: float
    game: dict[str, Any]


def copy_id(match: str, seat: int) -> str:
    """Of the copy that the seat's player gets."""
    return sha256(f"{match} {seat}".encode()).hexdigest()[:32]


def _covered(gathering: Gathering, before: int, sitting: Sitting) -> tuple[tuple[int, int], ...]:
    """`before` is the number of moves when it was last noted."""
    steps, away = sitting.match.steps, [seat for seat in gathering.taken if seat not in sitting.seats.people]
    new = [(seat, number) for number in range(before, len(steps)) for seat in away if steps[number].moves[seat]]
    return *(move for move in gathering.covered if move[1] < len(steps)), *new


class SharedKeeper:
    def __init__(self, table: str, written: Any) -> None:
        self.table = table
        self._read(written)

    @staticmethod
    def create(gathering: Gathering, sitting: Sitting) -> "SharedKeeper":
        table, written = new_id()[:8], msgspec.to_builtins(_Note(gathering, new_id(), time.time(), sitting.write()))
        TABLES.set_note(table, written)
        return SharedKeeper(table, written)

    def _read(self, written: Any) -> None:
        self._written, self._stored = written, None
        if written is not None:
            note = msgspec.convert(written, _Note)
            self.gathering, self.changed = note.gathering, note.changed
            self._stored = StoredMatch(note.match, 0, Sitting.read(note.game))

    def newest(self, held: StoredMatch | None) -> StoredMatch | None:
        return self._stored

    def add(self, held: StoredMatch | None, sitting: Sitting) -> StoredMatch:
        """Or the match that another process has put there first."""
        self._write(StoredMatch(new_id(), 0, sitting), replace(self.gathering, covered=()))
        if self._stored is None:
            raise TableClosed
        return self._stored

    def save(self, held: StoredMatch, sitting: Sitting, gathering: Gathering | None = None) -> StoredMatch | None:
        gathering = gathering or self.gathering
        gathering = replace(gathering, covered=_covered(gathering, len(held.sitting.match.steps), sitting))
        ends = sitting.match.outcome.over and not held.sitting.match.outcome.over
        return self._write(StoredMatch(held.id, held.revision + 1, sitting), gathering, hand_out=ends)

    def memory(self, sitting: Sitting, seat: int) -> Memory:
        return None

    def _write(self, stored: StoredMatch, gathering: Gathering, *, hand_out: bool = False) -> StoredMatch | None:
        written = msgspec.to_builtins(note := _Note(gathering, stored.id, time.time(), stored.sitting.write()))

        def write() -> bool:
            if (saved := TABLES.swap_note(self.table, self._written, written)) and hand_out:
                _hand_out(stored, gathering)
            return saved

        if not database().atomically(write):  # another process has changed or closed the table
            self._read(TABLES.note(self.table))
            return None
        self._written, self._stored, self.gathering, self.changed = written, stored, gathering, note.changed
        return stored

    def close(self) -> None:
        """A match that is under way goes to its players as it stands."""

        def close() -> None:
            stored = self._stored
            if stored and stored.sitting.match.steps and not stored.sitting.match.outcome.over:
                _hand_out(stored, self.gathering)
            TABLES.drop_note(self.table)

        database().atomically(close)
        self._read(None)


def _hand_out(stored: StoredMatch, gathering: Gathering) -> None:
    """The table's seed stays behind, since other tables may be dealt from it."""
    sitting, now = stored.sitting.change(seed=secrets.randbits(53), chosen=(), keeping=()), time.time()
    gathering = gathering.as_played(sitting.match)
    for seat in gathering.taken:
        covered = tuple(number for away, number in gathering.covered if away == seat)
        own = Sitting(sitting.match, replace(gathering.seats_for(sitting.seats, seat), covered=covered or UNSET))
        for player in named_players("WHERE id = ?", gathering.places[seat]).values():
            player.store.insert(copy_id(stored.id, seat), variant_of(own.match.game).name, False, now, columns(own))
