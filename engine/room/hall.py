"""All the shared tables."""

import logging
import time
from collections.abc import Collection, Iterator
from contextlib import suppress
from functools import cache
from threading import RLock

from ..game import AnyGame, Refusal
from ..store.browsers import Player
from ..store.database import Database, database
from ..store.rows import NONSENSE
from ..tables.service import TableClosed
from ..tables.sitting import PERSON, Seats, Sitting
from .shared_keeper import TABLES, Gathering, SharedKeeper
from .shared_table import SharedTable

MOST_HOSTED = 5  # tables under way that one player has set up
HOUR = 3600
LINGER = 24 * HOUR  # for which a table stays that has no match under way

log = logging.getLogger(__name__)
_lock = RLock()


@cache
def _load(saved: Database) -> dict[str, SharedTable]:
    found = {}
    for table, written in TABLES.notes("").items():
        try:
            found[table] = SharedTable(SharedKeeper(table, written))
        except NONSENSE as error:
            log.error("The shared table %s cannot be read, and is left as it is: %s", table, error)
    return found


def _open() -> dict[str, SharedTable]:
    with _lock:
        held = _load(database())
        for table in [table for table in held.values() if not table.keeper.newest(None)]:
            del held[table.id]
        return held


def find(table: str) -> SharedTable | None:
    return _open().get(table)


def tables() -> Iterator[tuple[SharedTable, Sitting]]:
    """Each with its match, the one that was changed last first."""
    with _lock:
        held = list(_open().values())
    for table in sorted(held, key=lambda table: -table.keeper.changed):
        if stored := table.keeper.newest(None):
            yield table, stored.sitting


def _is_under_way(table: SharedTable, sitting: Sitting) -> bool:
    return table.gathering.started and bool(table.gathering.taken) and not sitting.match.outcome.over


def add(gathering: Gathering, game: AnyGame, seed: int | None = None) -> SharedTable:
    """A table that has yet to start."""
    people = (PERSON,) * game.seats
    sitting = Sitting.shuffled(game, people) if seed is None else Sitting.begin(game, Seats(people, seed))
    table = SharedTable(SharedKeeper.create(gathering, sitting))
    with _lock:
        _open()[table.id] = table
    return table


def set_up(host: Player, game: AnyGame, opponent: str, *, hints: bool) -> SharedTable:
    """With the host in its first seat. It takes the place of any that they have set up and not started."""
    hosted = [(table, sitting) for table, sitting in tables() if table.gathering.host == host.id]
    if sum(_is_under_way(*each) for each in hosted) >= MOST_HOSTED:
        raise Refusal("too_many_tables", most=MOST_HOSTED)
    for table, _ in hosted:
        if not table.gathering.started:
            table.close()
    table = add(Gathering(host.id, opponent, hints, ("",) * game.seats), game)
    table.sit(host)
    return table


def follow_players() -> None:
    """After one has been renamed or deleted."""
    for table, _ in tables():
        with suppress(TableClosed):
            table.follow_players()


def close_tables_of(players: Collection[str]) -> None:
    """Those of the class, and any other that one of these has set up or sits at."""
    for table, _ in tables():
        gathering = table.gathering
        if not gathering.host or any(player in players for player in (gathering.host, *gathering.places)):
            table.close()


def sweep() -> None:
    """Clear away the tables that are done with. Those of the class hold its results."""
    for table, sitting in tables():
        if table.gathering.host and not _is_under_way(table, sitting) and table.keeper.changed < time.time() - LINGER:
            table.close()
