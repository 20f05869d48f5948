"""Replaces a damaged database with all the rows that can still be read from it."""

import shutil
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from .migrations import TABLES, migrate

HEADER = 100  # bytes
PAGE_COUNT = slice(28, 32)  # in the header; SQLite goes by the file's size if it is 0
WIDEST_GAP = 100_000  # row numbers that are tried in vain before a table is given up


def _copy(path: Path, to: Path) -> None:
    """A database with its write-ahead log."""
    shutil.copyfile(path, to)
    with suppress(FileNotFoundError):
        shutil.copyfile(f"{path}-wal", f"{to}-wal")


def _readable(link: sqlite3.Connection, table: str) -> Iterator[tuple[Any, ...]]:
    """The rows in order, stepping over those that cannot be read."""
    number = failures = 0
    while failures < WIDEST_GAP:
        try:
            row = link.execute(f"SELECT rowid, * FROM {table} WHERE rowid >= ? LIMIT 1", (number,)).fetchone()
        except sqlite3.DatabaseError:
            number, failures = number + 1, failures + 1
            continue
        if row is None:
            return
        number, failures = max(number, row[0]) + 1, 0
        yield row[1:]


def _carry_over(damaged: Path, sound: sqlite3.Connection) -> None:
    with closing(sqlite3.connect(damaged)) as link:
        link.text_factory = lambda data: data.decode(errors="replace")
        link.execute("PRAGMA writable_schema = ON")  # reads on where the file is cut short or a table's entry is spoilt
        for table in TABLES:
            for row in _readable(link, table):
                with suppress(sqlite3.IntegrityError):
                    sound.execute(f"INSERT INTO {table} VALUES ({', '.join('?' * len(row))})", row)


def rescue(path: Path) -> Path:
    """Returns where the damaged file has been set aside, unchanged."""
    with TemporaryDirectory(dir=path.parent) as folder:
        damaged, fresh = Path(folder, "damaged"), Path(folder, "fresh")
        _copy(path, damaged)
        with closing(sqlite3.connect(fresh)) as sound:
            migrate(sound)
            header = bytearray(fresh.read_bytes()[:HEADER])
            header[PAGE_COUNT] = bytes(4)
            with damaged.open("r+b") as file:
                file.write(header)
            with sound:
                _carry_over(damaged, sound)
        aside = path.with_stem(f"{path.stem}-damaged-{time.strftime('%Y%m%d-%H%M%S')}")
        _copy(path, aside)
        for suffix in ("-wal", "-shm"):
            Path(f"{path}{suffix}").unlink(missing_ok=True)
        fresh.replace(path)
    return aside
