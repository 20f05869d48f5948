"""The SQLite file. While it cannot be written, play goes on in a copy, and the changes are held back for it."""

import logging
import sqlite3
import time
from collections.abc import Callable, Sequence
from contextlib import closing, suppress
from functools import cache
from pathlib import Path
from threading import RLock, Thread
from typing import Any, Literal, TypeVar
from urllib.parse import quote

from .. import folders
from .migrations import NewerVersionError, back_up, migrate, version
from .rescue import rescue

T = TypeVar("T")
Trouble = Literal["locked", "unwritable", "unreadable", "newer"]

PATIENCE = 0.5  # seconds to wait for a lock before holding back
RETRY = 1.0  # seconds between two tries to save what is held back
DAMAGE = ("SQLITE_CORRUPT", "SQLITE_NOTADB")
LOCKS = ("SQLITE_BUSY", "SQLITE_LOCKED", "SQLITE_PROTOCOL")
DISK = ("SQLITE_FULL", "SQLITE_READONLY", "SQLITE_IOERR", "SQLITE_CANTOPEN", "SQLITE_PERM")

log = logging.getLogger(__name__)


def _is(error: Exception, kinds: tuple[str, ...]) -> bool:
    return (getattr(error, "sqlite_errorname", None) or "").startswith(kinds)


def _connect(place: str | Path, *, uri: bool = False) -> sqlite3.Connection:
    link = sqlite3.connect(place, PATIENCE, isolation_level=None, check_same_thread=False, uri=uri)
    link.text_factory = lambda data: data.decode(errors="replace")  # a garbled text spoils only its own row
    return link


def address(path: Path) -> str:
    """A URI with no host part, which SQLite would refuse for a folder on a network."""
    place = path.as_posix()
    return "file://" + quote(place if place.startswith("/") else f"/{place}", safe="/:")


def _is_sound(path: Path) -> bool:
    try:
        with closing(_connect(path)) as link:
            version(link)
            return bool(link.execute("PRAGMA integrity_check(1)").fetchone() == ("ok",))
    except sqlite3.DatabaseError as error:
        if _is(error, LOCKS + DISK):
            raise
        return False
    except UnicodeError:  # SQLite's message quotes the garbage
        return False


class Database:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.trouble: Trouble | None = None
        self.set_aside: Path | None = None  # a damaged file that this one has replaced
        self._lock = RLock()
        self._held: list[tuple[str, Sequence[Any]]] = []
        self._checked = False
        self._link = _connect(":memory:")
        self._open()

    def _connect_to_file(self) -> sqlite3.Connection:
        self.path.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
        if not self._checked and not _is_sound(self.path):
            self.set_aside = rescue(self.path)
            log.error("The database was damaged. It is set aside as %s", self.set_aside)
        self._checked = True
        link = _connect(self.path)
        try:
            back_up(link, self.path)
            link.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON")
            migrate(link)
        except Exception:
            link.close()
            raise
        return link

    def _open(self) -> None:
        self._link.close()
        try:
            self._link = self._connect_to_file()
        except NewerVersionError:
            log.error("The database is from a newer version, and is left as it is")
            self.trouble, self._link = "newer", _connect(":memory:")
            migrate(self._link)
        except (sqlite3.DatabaseError, OSError) as error:
            self._hold_back(error)

    def _copy_into_memory(self) -> sqlite3.Connection:
        copy = _connect(":memory:")
        if self.path.exists():
            # Without a write-ahead log the file is whole, and "immutable" reads it even in a read-only folder.
            how = "mode=ro" if Path(f"{self.path}-wal").exists() else "immutable=1"
            with closing(_connect(f"{address(self.path.absolute())}?{how}", uri=True)) as reader:
                reader.execute("BEGIN")
                version(reader)  # raises on a locked file, where a backup would wait for ever
                reader.backup(copy)
        return copy

    def _hold_back(self, error: Exception) -> None:
        log.error("Saving is held back: %s", error)
        try:
            copy = self._copy_into_memory()
            self.trouble = "locked" if _is(error, LOCKS) else "unwritable"
        except (sqlite3.DatabaseError, OSError, NewerVersionError):
            copy, self.trouble = _connect(":memory:"), "unreadable"
        self._link.close()
        self._link = copy
        migrate(copy)
        Thread(target=self._keep_trying, daemon=True).start()

    def _keep_trying(self) -> None:
        time.sleep(RETRY)
        while not self.resume():
            time.sleep(RETRY)

    def resume(self) -> bool:
        """Try to save what is held back. Says whether there is nothing more to try."""
        if self.trouble in (None, "newer"):
            return True
        try:
            link = self._connect_to_file()
        except NewerVersionError:
            self.trouble = "newer"
            return True
        except (sqlite3.DatabaseError, OSError):
            return False
        try:
            link.execute("BEGIN IMMEDIATE")  # before the lock, so that nobody else waits with us
            with self._lock:
                for statement in self._held:
                    link.execute(*statement)
                link.commit()
                self._link, link, self._held, self.trouble = link, self._link, [], None
            log.warning("Saving has resumed")
        except sqlite3.DatabaseError as error:
            self._checked = not _is(error, DAMAGE)
        link.close()
        return self.trouble is None

    def _surviving(self, work: Callable[[], T]) -> T:
        """Do the work, and do it again after mending the file or leaving it for a copy."""
        with self._lock:
            if self._link.in_transaction:  # part of a larger piece of work, which is done again whole
                return work()
            for _ in range(2):
                try:
                    return work()
                except sqlite3.DatabaseError as error:
                    if self.trouble or not _is(error, DAMAGE + LOCKS + DISK):
                        raise
                    if _is(error, DAMAGE):
                        self._checked = False
                        self._open()
                    else:
                        self._hold_back(error)
            return work()

    def atomically(self, work: Callable[[], T]) -> T:
        """All of the work's writes, synced to disk, or none."""

        def transaction() -> T:
            if self._link.in_transaction:
                return work()
            earlier = len(self._held)
            try:
                with self._link:
                    self._link.execute("BEGIN IMMEDIATE")
                    return work()
            except BaseException:
                del self._held[earlier:]
                raise

        return self._surviving(transaction)

    def write(self, statement: str, values: Sequence[Any] = ()) -> int:
        """Returns the number of rows changed."""

        def write() -> int:
            changed = self._link.execute(statement, values).rowcount
            if self.trouble:
                self._held.append((statement, values))
            return changed

        return self.atomically(write)

    def rows(self, query: str, values: Sequence[Any] = ()) -> list[Any]:
        return self._surviving(lambda: self._link.execute(query, values).fetchall())

    def scrub(self) -> None:
        """Leave no trace of deleted rows in the file or its log."""
        self.rows("VACUUM")
        self.rows("PRAGMA wal_checkpoint(TRUNCATE)")

    def close(self) -> None:
        self.resume()
        with self._lock, suppress(sqlite3.DatabaseError):
            self._link.close()


_opening = RLock()
_database = cache(Database)


def database() -> Database:
    with _opening:
        return _database(folders.home() / "games.sqlite3")
