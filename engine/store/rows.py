"""Reading rows so that one which makes no sense harms no other."""

import logging
import secrets
import time
from collections.abc import Callable, Sequence
from typing import Any, Literal, TypeVar

import msgspec

from .database import database

T = TypeVar("T")
Table = Literal["matches", "notes"]

OWNER = {"matches": "player", "notes": "owner"}  # the column that says whose a row is
NONSENSE = (ValueError, TypeError, RecursionError, msgspec.MsgspecError)  # what decoding a garbled row raises

log = logging.getLogger(__name__)


def new_id() -> str:
    return secrets.token_hex(16)


def _set_aside(table: Table, number: int) -> None:
    """The row stays in the file, under a removal that is never purged."""
    removal, owner = new_id(), OWNER[table]

    def set_aside() -> None:
        database().write(
            f"INSERT INTO removals SELECT ?, ?, ?, '', {owner}, '', '' FROM {table} WHERE rowid = ?",
            (removal, f"damaged {table}", time.time(), number),
        )
        database().write(f"UPDATE {table} SET {owner} = ? WHERE rowid = ?", (removal, number))

    database().atomically(set_aside)


def read(decode: Callable[..., T], table: Table, columns: str, condition: str, values: Sequence[Any]) -> list[T]:
    """Each selected row through `decode`. One that it cannot read is set aside, and the rest are selected anew."""
    while True:
        rows, found = database().rows(f"SELECT rowid, {columns} FROM {table} {condition}", values), []
        for number, *row in rows:
            try:
                found.append(decode(*row))
            except NONSENSE as error:
                log.error("Row %s of %s cannot be read, and is set aside: %s", number, table, error)
                _set_aside(table, number)
        if len(found) == len(rows):
            return found
