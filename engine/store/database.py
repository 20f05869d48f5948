"""The SQLite file. If it fails, play goes on in memory and the file is left as it is."""

import sqlite3
from collections.abc import Callable, Sequence
from contextlib import closing, suppress
from functools import cache
from pathlib import Path
from threading import RLock
from typing import Any, TypeVar

from .. import folders

T = TypeVar("T")

BUGS = (sqlite3.IntegrityError, sqlite3.ProgrammingError)  # ours, not the file's
VERSION = 1
SCHEMA = f"""
BEGIN IMMEDIATE;
CREATE TABLE IF NOT EXISTS players (id TEXT PRIMARY KEY, browser TEXT NOT NULL, name TEXT NOT NULL);
CREATE INDEX IF NOT EXISTS players_by_browser ON players (browser);
CREATE TABLE IF NOT EXISTS notes (owner TEXT, key TEXT, value TEXT NOT NULL, PRIMARY KEY (owner, key));
CREATE TABLE IF NOT EXISTS matches (
    id TEXT PRIMARY KEY, player TEXT NOT NULL, variant TEXT NOT NULL, revision INTEGER NOT NULL,
    current INTEGER NOT NULL, played REAL NOT NULL, players TEXT NOT NULL, result TEXT NOT NULL,
    scores TEXT NOT NULL, mark TEXT NOT NULL, record TEXT NOT NULL
);
CREATE UNIQUE INDEX IF NOT EXISTS current_matches ON matches (player, variant) WHERE current;
CREATE INDEX IF NOT EXISTS matches_by_date ON matches (player, played);
CREATE INDEX IF NOT EXISTS results ON matches (player, mark, variant, players, result, played);
PRAGMA user_version = {VERSION};
COMMIT;
"""


def _connect(place: str | Path) -> sqlite3.Connection:
    return sqlite3.connect(place, check_same_thread=False, timeout=10)


class Database:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.trouble: str | None = None  # "newer", "damaged" or "unwritable"
        self._lock, self._working = RLock(), False
        self._link = _connect(":memory:")
        try:
            self._open()
        except (sqlite3.DatabaseError, OSError) as error:
            self._retreat(error)

    def _open(self) -> None:
        self.path.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
        version = 0
        if self.path.exists():
            with closing(self._reader()) as reader:
                (version,) = reader.execute("PRAGMA user_version").fetchone()
        if version > VERSION:
            self._retreat(None)
            return
        self._link = _connect(self.path)
        self._link.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL;" + SCHEMA * (version == 0))

    def _reader(self) -> sqlite3.Connection:
        # Without a write-ahead log the file is whole, and "immutable" reads it even in a read-only folder.
        how = "mode=ro" if Path(f"{self.path}-wal").exists() else "immutable=1"
        return sqlite3.connect(f"{self.path.resolve().as_uri()}?{how}", uri=True)

    def _retreat(self, error: Exception | None) -> None:
        """Go on with a copy in memory: of the file if it is sound, or else an empty one."""
        damaged = getattr(error, "sqlite_errorname", "").startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB"))
        damaged |= isinstance(error, sqlite3.DataError) or self.trouble is not None  # a copy can fail only by damage
        self.trouble = "newer" if error is None else "damaged" if damaged else "unwritable"
        self._link.close()
        self._link = _connect(":memory:")
        if self.trouble == "unwritable":
            with suppress(sqlite3.DatabaseError, OSError), closing(self._reader()) as reader:
                reader.execute("PRAGMA user_version")  # raises on a locked file, where a backup would wait for ever
                reader.backup(self._link)
        self._link.executescript(SCHEMA)

    def atomically(self, work: Callable[[sqlite3.Connection], T]) -> T:
        with self._lock:
            if self._working:  # part of a larger piece of work, which is retried whole
                return work(self._link)
            while True:
                try:
                    self._working = True
                    with self._link:
                        return work(self._link)
                except sqlite3.DatabaseError as error:
                    if self.trouble in ("damaged", "newer") or isinstance(error, BUGS):
                        raise
                    self._retreat(error)
                finally:
                    self._working = False

    def run(self, query: str, values: Sequence[Any] = ()) -> list[Any]:
        return self.atomically(lambda link: link.execute(query, values).fetchall())

    def read(self, decode: Callable[..., T], query: str, values: Sequence[Any]) -> list[T]:
        """Each row through `decode`. A row that makes no sense is damage that SQLite cannot see."""

        def read(link: sqlite3.Connection) -> list[T]:
            try:
                return [decode(*row) for row in link.execute(query, values)]
            except ValueError as error:
                raise sqlite3.DataError from error

        return self.atomically(read)


_opening = RLock()
_database = cache(Database)


def database() -> Database:
    with _opening:
        return _database(folders.home() / "games.sqlite3")
