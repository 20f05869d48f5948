"""What a browser keeps: its players, and for each of them notes and matches."""

import json
import secrets
import sqlite3
import time
from collections.abc import Callable
from typing import Any

from msgspec import Struct

from ..tables.sitting import Sitting
from ..variants import variant_of
from .database import database

MEMORY = "memory:"  # notes with this prefix are worked out from the matches, and dropped when those change


def new_id() -> str:
    return secrets.token_hex(16)


class StoredMatch(Struct, frozen=True):
    """A sitting at one revision of its row."""

    id: str
    revision: int
    sitting: Sitting


class Entry(Struct, frozen=True):
    """A match as a list shows it."""

    id: str
    variant: str
    played: float
    players: tuple[str, ...]
    result: str  # "won", "lost" or "shared", for the first person at the table; "" while unfinished
    scores: tuple[float, ...]
    mark: str  # why it is left out of the results: "assisted", "opened" or "together"; "" if it counts


def _columns(sitting: Sitting) -> tuple[str, ...]:
    """players, result, scores, mark, record"""
    seats, outcome = sitting.seats, sitting.match.outcome
    result = "lost" if seats.people[0] not in outcome.winners else "shared" if outcome.winners[1:] else "won"
    mark = "" if seats.counts else "opened" if seats.opened else "assisted" if seats.assisted else "together"
    return " ".join(seats.players), result * outcome.over, json.dumps(outcome.scores), mark, json.dumps(sitting.write())


def _sitting(record: str) -> Sitting:
    return Sitting.read(json.loads(record))


def _entry(match: str, variant: str, played: float, players: str, result: str, scores: str, mark: str) -> Entry:
    return Entry(match, variant, played, tuple(players.split()), result, tuple(json.loads(scores)), mark)


_ENTRIES = "SELECT id, variant, played, players, result, scores, mark FROM matches WHERE player = ?"


class PlayerStore:
    """One player's things. A browser's id is also that of its unnamed player."""

    def __init__(self, player: str) -> None:
        self.player = player

    def note(self, key: str) -> Any:
        query = "SELECT value FROM notes WHERE owner = ? AND key = ?"
        return next(iter(database().read(json.loads, query, (self.player, key))), None)

    def set_note(self, key: str, value: Any) -> None:
        database().run("REPLACE INTO notes VALUES (?, ?, ?)", (self.player, key, json.dumps(value)))

    def update_note(self, key: str, change: Callable[[Any], Any]) -> Any:
        """Change the newest value, so that two tabs lose nothing of each other's."""

        def update(link: sqlite3.Connection) -> Any:
            self.set_note(key, value := change(self.note(key)))
            return value

        return database().atomically(update)

    def notes(self, prefix: str) -> dict[str, Any]:
        query = "SELECT key, value FROM notes WHERE owner = ? AND key GLOB ?"
        return dict(database().read(lambda key, value: (key, json.loads(value)), query, (self.player, prefix + "*")))

    def forget(self) -> None:
        database().run("DELETE FROM notes WHERE owner = ? AND key GLOB ?", (self.player, MEMORY + "*"))

    def current(self, variant: str) -> tuple[str, int] | None:
        """The id and revision of the match on the table."""
        query = "SELECT id, revision FROM matches WHERE player = ? AND variant = ? AND current"
        return next(iter(database().run(query, (self.player, variant))), None)

    def load(self, match: str) -> StoredMatch | None:
        query = "SELECT revision, record FROM matches WHERE player = ? AND id = ?"
        found = database().read(
            lambda revision, record: StoredMatch(match, revision, _sitting(record)), query, (self.player, match)
        )
        return next(iter(found), None)

    def add(self, sitting: Sitting, *, current: bool = True, played: float | None = None) -> StoredMatch:
        """Keep a new match. One that it takes the table from stays in the list."""
        stored, variant = StoredMatch(new_id(), 0, sitting), variant_of(sitting.match.game)
        row = (stored.id, self.player, variant, 0, current, played or time.time(), *_columns(sitting))

        def add(link: sqlite3.Connection) -> None:
            if current:
                self._clear_table(link, variant)
            link.execute(f"INSERT INTO matches VALUES ({', '.join('?' * len(row))})", row)

        database().atomically(add)
        return stored

    def _clear_table(self, link: sqlite3.Connection, variant: str) -> None:
        on_table = "WHERE player = ? AND variant = ? AND current"
        untouched = "mark != 'opened' AND json_array_length(record, '$.moves') = 0"
        link.execute(f"DELETE FROM matches {on_table} AND {untouched}", (self.player, variant))
        link.execute(f"UPDATE matches SET current = 0 {on_table}", (self.player, variant))

    def resume(self, entry: Entry) -> None:
        """Put a match back on the table."""

        def resume(link: sqlite3.Connection) -> None:
            link.execute("UPDATE matches SET current = 0 WHERE player = ? AND id = ?", (self.player, entry.id))
            self._clear_table(link, entry.variant)
            link.execute("UPDATE matches SET current = 1 WHERE player = ? AND id = ?", (self.player, entry.id))

        database().atomically(resume)

    def save(self, stored: StoredMatch, sitting: Sitting) -> StoredMatch | None:
        """Write the next revision, unless another tab has already."""
        saved = database().run(
            "UPDATE matches SET revision = revision + 1, played = ?, players = ?, result = ?, scores = ?, mark = ?,"
            " record = ? WHERE player = ? AND id = ? AND revision = ? RETURNING revision",
            (time.time(), *_columns(sitting), self.player, stored.id, stored.revision),
        )
        if saved and stored.sitting.match.outcome.over:
            self.forget()
        return StoredMatch(stored.id, saved[0][0], sitting) if saved else None

    def delete(self, match: str) -> None:
        database().run("DELETE FROM matches WHERE player = ? AND id = ?", (self.player, match))
        self.forget()

    def in_progress(self) -> list[Entry]:
        """The unfinished matches on the tables, latest first."""
        rows = database().read(_entry, f"{_ENTRIES} AND current AND result = ''", (self.player,))
        return sorted(rows, key=lambda entry: -entry.played)

    def entries(self, limit: int, offset: int = 0) -> list[Entry]:
        """All matches, latest first."""
        query = f"{_ENTRIES} ORDER BY played DESC LIMIT ? OFFSET ?"
        return database().read(_entry, query, (self.player, limit, offset))

    def entry(self, match: str) -> Entry | None:
        return next(iter(database().read(_entry, f"{_ENTRIES} AND id = ?", (self.player, match))), None)

    def count(self) -> int:
        return int(database().run("SELECT count(*) FROM matches WHERE player = ?", (self.player,))[0][0])

    def results(self) -> list[tuple[str, str, str, int]]:
        """Finished matches that count: variant, players, result, and how many."""
        return database().run(
            "SELECT variant, players, result, count(*) FROM matches WHERE player = ? AND mark = '' AND result != ''"
            " GROUP BY variant, players, result",
            (self.player,),
        )

    def counted(self, variant: str, players: str, after: float, limit: int) -> list[tuple[float, Sitting]]:
        """The latest finished matches that count, oldest first; `players` is a GLOB pattern."""
        rows = database().read(
            lambda played, record: (played, _sitting(record)),
            "SELECT played, record FROM matches INDEXED BY matches_by_date WHERE player = ? AND played > ?"
            " AND mark = '' AND result != '' AND variant = ? AND players GLOB ? ORDER BY played DESC LIMIT ?",
            (self.player, after, variant, players, limit),
        )
        return rows[::-1]

    def records(self) -> list[tuple[float, bool, Any]]:
        """Every match whole: when it was played, whether it is on the table, and its saved game."""
        query = "SELECT played, current, record FROM matches WHERE player = ? ORDER BY played"
        return database().read(
            lambda played, current, record: (played, bool(current), json.loads(record)), query, (self.player,)
        )

    def empty(self) -> None:
        def empty(link: sqlite3.Connection) -> None:
            link.execute("DELETE FROM matches WHERE player = ?", (self.player,))
            link.execute("DELETE FROM notes WHERE owner = ?", (self.player,))

        database().atomically(empty)


class Household:
    """One browser's named players and its settings."""

    def __init__(self, browser: str) -> None:
        self.browser = browser
        self.settings = PlayerStore(f"settings of {browser}")

    def players(self) -> dict[str, str]:
        """Names by id; the unnamed player's is blank."""
        named = database().run("SELECT id, name FROM players WHERE browser = ? ORDER BY rowid", (self.browser,))
        return {self.browser: ""} | dict(named)

    def name(self, player: str, name: str) -> None:
        query = "INSERT INTO players VALUES (?, ?, ?) ON CONFLICT (id) DO UPDATE SET name = excluded.name"
        database().run(query, (player, self.browser, name))

    def remove(self, player: str) -> None:
        database().run("DELETE FROM players WHERE id = ? AND browser = ?", (player, self.browser))
