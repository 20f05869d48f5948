"""Replaces a damaged database with all the rows that can still be read from it.

A copy is read table by table. If that meets damage, each page of rows is then read as a table of its own, which needs
neither the list of tables nor the pages that lead to it.
"""

import re
import shutil
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from .migrations import TABLES, migrate

# From SQLite's file format.
PAGE, HEADER = 4096, 100  # bytes
PAGE_COUNT = slice(28, 32)  # in the header; SQLite goes by the file's size if it is 0
LEAF = b"\x0d"  # the first byte of a page of rows

WIDEST = 11  # columns in a table
Row = tuple[Any, ...]


def _copy(path: Path, to: Path) -> None:
    """A database with its write-ahead log."""
    shutil.copyfile(path, to)
    with suppress(FileNotFoundError):
        shutil.copyfile(f"{path}-wal", f"{to}-wal")


def _open(damaged: Path) -> closing[sqlite3.Connection]:
    link = sqlite3.connect(damaged, isolation_level=None)
    link.text_factory = lambda data: data.decode(errors="replace")
    link.execute("PRAGMA writable_schema = ON")  # also reads on where the file is cut short
    return closing(link)


def _graft(damaged: Path, size: int) -> None:
    """Give the file the start of a sound one, whose only table is `leaf`."""
    with closing(sqlite3.connect(model := damaged.with_name("model"))) as link:
        link.execute(f"CREATE TABLE IF NOT EXISTS leaf ({', '.join(f'column{n}' for n in range(WIDEST))})")
    start = bytearray(model.read_bytes()[:size])
    start[PAGE_COUNT] = bytes(4)
    with damaged.open("r+b") as file:
        file.write(start)


def _table_of(row: Row) -> str | None:
    if len(row) == 3:
        return "players" if re.fullmatch("[0-9a-f]{32}", str(row[1])) else "notes"
    return {WIDEST: "matches", 7: "removals"}.get(len(row))


def _by_table(damaged: Path, failed: list[str]) -> Iterator[tuple[str, Row]]:
    _graft(damaged, HEADER)
    with _open(damaged) as link:
        for table in TABLES:
            try:
                yield from ((table, row) for row in link.execute(f"SELECT * FROM {table}"))
            except (sqlite3.DatabaseError, UnicodeError):
                failed.append(table)


def _leaf_rows(link: sqlite3.Connection) -> Iterator[tuple[str | None, Row]]:
    """One at a time, since a long row runs on in other pages, which may be spoilt."""
    for (number,) in link.execute("SELECT rowid FROM leaf").fetchall():
        with suppress(sqlite3.DatabaseError):
            padded = link.execute("SELECT * FROM leaf WHERE rowid = ?", (number,)).fetchone() or ()
            row = tuple(value for value in padded if value is not None)
            yield _table_of(row), row


def _by_page(damaged: Path) -> Iterator[tuple[str | None, Row]]:
    _graft(damaged, PAGE)
    with damaged.open("rb") as file:
        leaves = [number for number, page in enumerate(iter(lambda: file.read(PAGE), b""), 1) if page[:1] == LEAF]
    for number in leaves:
        with suppress(sqlite3.DatabaseError):
            with _open(damaged) as link:
                link.executescript(f"PRAGMA synchronous = OFF; UPDATE sqlite_master SET rootpage = {number}")
            with _open(damaged) as link:
                yield from _leaf_rows(link)


def _carry_over(damaged: Path, sound: sqlite3.Connection) -> None:
    def keep(table: str, row: Row) -> None:
        sound.execute(f"INSERT OR IGNORE INTO {table} VALUES ({', '.join('?' * len(row))})", row)

    failed: list[str] = []
    for table, row in _by_table(damaged, failed):
        with suppress(sqlite3.OperationalError):  # the table's columns are spoilt
            keep(table, row)
    for found, row in _by_page(damaged):
        if found in failed:
            keep(found, row)


def rescue(path: Path) -> Path:
    """Returns where the damaged file has been set aside, unchanged."""
    with TemporaryDirectory(dir=path.parent) as folder:
        damaged, fresh = Path(folder, "damaged"), Path(folder, "fresh")
        _copy(path, damaged)
        with closing(sqlite3.connect(fresh)) as sound:
            migrate(sound)
            with sound:
                _carry_over(damaged, sound)
        aside = path.with_stem(f"{path.stem}-damaged-{time.strftime('%Y%m%d-%H%M%S')}")
        _copy(path, aside)
        for suffix in ("-wal", "-shm"):
            Path(f"{path}{suffix}").unlink(missing_ok=True)
        fresh.replace(path)
    return aside
