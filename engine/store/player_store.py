"""One player's notes and matches."""

import json
import time
from collections.abc import Iterator, Sequence
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct

from ..game import AnyGame
from ..record import read_game
from ..tables.sitting import FRIEND, PERSON, Occupant, Seats, Sitting
from ..variants import VARIANTS, variant_of
from .database import database
from .rows import new_id, read

MEMORY = "memory:"  # notes with this prefix are worked out from the matches, and dropped when those change

Time = Annotated[float, Meta(gt=0, lt=1e11)]  # seconds since 1970
Result = Literal["won", "lost", "shared", ""]  # for the first person at the table; blank while unfinished


class StoredMatch(Struct, frozen=True):
    """A sitting at one revision of its row."""

    id: str
    revision: int
    sitting: Sitting


class Entry(Struct, frozen=True, array_like=True):
    """A match as a list shows it."""

    id: str
    variant: str
    played: Time
    players: tuple[Occupant, ...]
    result: Result
    scores: tuple[float, ...]
    mark: Literal["assisted", "opened", "together", ""]  # why it is left out of the results; blank if it counts

    def __post_init__(self) -> None:
        if self.variant not in VARIANTS or PERSON not in self.players or len(self.scores) != len(self.players):
            raise ValueError("its columns do not fit together")


class MatchText(Struct, frozen=True, array_like=True):
    """A match with its saved game as JSON, not yet replayed."""

    id: str
    played: Time
    current: int
    game: str


class Setting(Struct, frozen=True):
    """The rules and the seats of a saved game, read without replaying it."""

    seats: Seats
    name: str = msgspec.field(name="game")
    options: dict[str, Any] = {}

    @property
    def game(self) -> AnyGame:
        return read_game(self.name, self.options)


def _record(*row: Any) -> MatchText:
    return msgspec.convert(row, MatchText)


def columns(sitting: Sitting) -> tuple[str, ...]:
    """players, result, scores, mark, record"""
    seats, outcome = sitting.seats, sitting.match.outcome
    result = ""
    if outcome.over:
        result = "lost" if seats.people[0] not in outcome.winners else "shared" if outcome.winners[1:] else "won"
    helped = seats.assisted and FRIEND not in seats.players and not seats.covered
    mark = "" if seats.counts else "opened" if seats.opened else "assisted" if helped else "together"
    return " ".join(seats.players), result, json.dumps(outcome.scores), mark, json.dumps(sitting.write())


def sitting_of(record: str) -> Sitting:
    return Sitting.read(msgspec.json.decode(record, type=dict))


def _entry(match: str, variant: str, played: float, players: str, result: str, scores: str, mark: str) -> Entry:
    return msgspec.convert((match, variant, played, str(players).split(), result, json.loads(scores), mark), Entry)


_ENTRY = "id, variant, played, players, result, scores, mark"
_STAGE = {None: "", True: " AND result != ''", False: " AND result = ''"}


class PlayerStore:
    def __init__(self, player: str) -> None:
        self.player = player

    def note(self, key: str, kind: Any = Any) -> Any:
        """None if there is none. One that is not of this kind is damaged."""

        def decode(value: str) -> Any:
            return msgspec.convert(json.loads(value), kind)

        return next(iter(read(decode, "notes", "value", "WHERE owner = ? AND key = ?", (self.player, key))), None)

    def notes(self, prefix: str) -> dict[str, Any]:
        mine, values = "WHERE owner = ? AND key GLOB ?", (self.player, prefix + "*")
        return dict(read(lambda key, value: (key, json.loads(value)), "notes", "key, value", mine, values))

    def set_note(self, key: str, value: Any) -> None:
        database().write("REPLACE INTO notes VALUES (?, ?, ?)", (self.player, key, json.dumps(value)))

    def swap_note(self, key: str, old: Any, new: Any) -> bool:
        """Set it only if it is still the old one. Says whether it was."""
        statement = "UPDATE notes SET value = ? WHERE owner = ? AND key = ? AND value = ?"
        return bool(database().write(statement, (json.dumps(new), self.player, key, json.dumps(old))))

    def drop_note(self, key: str) -> None:
        database().write("DELETE FROM notes WHERE owner = ? AND key = ?", (self.player, key))

    def forget(self) -> None:
        database().write("DELETE FROM notes WHERE owner = ? AND key GLOB ?", (self.player, MEMORY + "*"))

    def current(self, variant: str) -> tuple[str, int] | None:
        """The id and revision of the match on the table."""
        query = "SELECT id, revision FROM matches WHERE player = ? AND variant = ? AND current"
        return next(iter(database().rows(query, (self.player, variant))), None)

    def load(self, match: str) -> StoredMatch | None:
        def decode(revision: int, record: str) -> StoredMatch:
            return StoredMatch(match, msgspec.convert(revision, int), sitting_of(record))

        found = read(decode, "matches", "revision, record", "WHERE player = ? AND id = ?", (self.player, match))
        return next(iter(found), None)

    def insert(self, match: str, variant: str, current: bool, played: float, rest: Sequence[str]) -> None:
        """`rest` is what `columns` gives."""
        if current:
            self._clear_table(variant)
        row = (match, self.player, variant, 0, current, played, *rest)
        database().write(f"INSERT INTO matches VALUES ({', '.join('?' * len(row))})", row)

    def add(self, sitting: Sitting, *, current: bool = True) -> StoredMatch:
        """Keep a new match. One that it takes the table from stays in the list, unless nobody has moved in it."""
        stored, variant, rest = StoredMatch(new_id(), 0, sitting), variant_of(sitting.match.game).name, columns(sitting)

        def add() -> None:
            if current:
                self._drop_untouched(variant)
            self.insert(stored.id, variant, current, time.time(), rest)

        database().atomically(add)
        return stored

    def _drop_untouched(self, variant: str) -> None:
        untouched = """mark != 'opened' AND instr(record, '"moves": []')"""
        statement = f"DELETE FROM matches WHERE player = ? AND variant = ? AND current AND {untouched}"
        database().write(statement, (self.player, variant))

    def _clear_table(self, variant: str) -> None:
        statement = "UPDATE matches SET current = 0 WHERE player = ? AND variant = ? AND current"
        database().write(statement, (self.player, variant))

    def resume(self, entry: Entry) -> None:
        """Put a match back on the table."""

        def resume() -> None:
            database().write("UPDATE matches SET current = 0 WHERE player = ? AND id = ?", (self.player, entry.id))
            self._drop_untouched(entry.variant)
            self._clear_table(entry.variant)
            database().write("UPDATE matches SET current = 1 WHERE player = ? AND id = ?", (self.player, entry.id))

        database().atomically(resume)

    def save(self, stored: StoredMatch, sitting: Sitting) -> StoredMatch | None:
        """Write the next revision, unless another tab has already."""
        saved = database().write(
            "UPDATE matches SET revision = revision + 1, played = ?, players = ?, result = ?, scores = ?, mark = ?,"
            " record = ? WHERE player = ? AND id = ? AND revision = ?",
            (time.time(), *columns(sitting), self.player, stored.id, stored.revision),
        )
        if saved and stored.sitting.match.outcome.over:
            self.forget()
        return StoredMatch(stored.id, stored.revision + 1, sitting) if saved else None

    def in_progress(self) -> list[Entry]:
        """The unfinished matches on the tables, latest first."""
        found = read(_entry, "matches", _ENTRY, "WHERE player = ? AND current AND result = ''", (self.player,))
        return sorted(found, key=lambda entry: -entry.played)

    def entries(
        self, limit: int, offset: int = 0, also: Sequence[str] = (), finished: bool | None = None
    ) -> list[Entry]:
        """Latest first, `also` those of these removals."""
        condition = f"WHERE player IN (?{', ?' * len(also)}){_STAGE[finished]} ORDER BY played DESC LIMIT ? OFFSET ?"
        return read(_entry, "matches", _ENTRY, condition, (self.player, *also, limit, offset))

    def played_alone(self, variant: str, limit: int) -> list[Entry]:
        """The latest finished matches that the player had against bots, with help or without; oldest first."""
        condition = "WHERE player = ? AND variant = ? AND result != '' AND mark IN ('', 'assisted')"
        found = read(
            _entry, "matches", _ENTRY, f"{condition} ORDER BY played DESC LIMIT ?", (self.player, variant, limit)
        )
        return [entry for entry in reversed(found) if entry.players.count(PERSON) == 1]

    def entry(self, match: str) -> Entry | None:
        return next(iter(read(_entry, "matches", _ENTRY, "WHERE player = ? AND id = ?", (self.player, match))), None)

    def count(self, finished: bool | None = None) -> int:
        query = f"SELECT count(*) FROM matches WHERE player = ?{_STAGE[finished]}"
        return int(database().rows(query, (self.player,))[0][0])

    def played(self) -> set[str]:
        """The variants of which the player has finished a match."""
        query = "SELECT DISTINCT variant FROM matches WHERE player = ? AND result != '' AND mark != 'opened'"
        return {variant for (variant,) in database().rows(query, (self.player,))}

    def results(self) -> list[tuple[Entry, int]]:
        """Finished matches that count: one of each variant, table and result, and how many there are like it."""
        condition = "WHERE player = ? AND mark = '' AND result != '' GROUP BY variant, players, result"
        selected = f"count(*), {_ENTRY}"
        return read(lambda count, *row: (_entry(*row), count), "matches", selected, condition, (self.player,))

    def counted(self, variant: str, players: str, after: float, limit: int) -> list[tuple[float, Sitting]]:
        """The latest finished matches that count, oldest first; `players` is a GLOB pattern."""
        found = read(
            lambda played, record: (msgspec.convert(played, Time), sitting_of(record)),
            "matches",
            "played, record",
            "INDEXED BY matches_by_date WHERE player = ? AND played > ? AND mark = '' AND result != ''"
            " AND variant = ? AND players GLOB ? ORDER BY played DESC LIMIT ?",
            (self.player, after, variant, players, limit),
        )
        return found[::-1]

    def settings(self, variant: str, players: str, result: str = "?*") -> list[tuple[Entry, Setting]]:
        """The finished matches that count, oldest first; `players` and `result` are GLOB patterns."""
        return self._settings(
            "mark = '' AND variant = ? AND players GLOB ? AND result GLOB ?", variant, players, result
        )

    def together(self) -> list[tuple[Entry, Setting]]:
        """The finished matches between several people, oldest first."""
        several = f"(players GLOB '*{FRIEND}*' OR players GLOB '*{PERSON}*{PERSON}*')"
        return self._settings(f"mark IN ('together', 'assisted') AND result != '' AND {several}")

    def _settings(self, condition: str, *values: str) -> list[tuple[Entry, Setting]]:
        return read(
            lambda record, *row: (_entry(*row), msgspec.json.decode(record, type=Setting)),
            "matches",
            f"record, {_ENTRY}",
            f"WHERE player = ? AND {condition} ORDER BY played",
            (self.player, *values),
        )

    def records(self, size: int) -> Iterator[list[MatchText]]:
        """Every match, oldest first, so many at a time."""
        query = "SELECT rowid FROM matches WHERE player = ? ORDER BY played, rowid"
        numbers = [number for (number,) in database().rows(query, (self.player,))]
        for start in range(0, len(numbers), size):
            batch = numbers[start : start + size]
            # The plus keeps SQLite from reading the player's whole index for each batch.
            condition = f"WHERE +player = ? AND rowid IN ({', '.join('?' * len(batch))}) ORDER BY played, rowid"
            yield read(_record, "matches", "id, played, current, record", condition, (self.player, *batch))
