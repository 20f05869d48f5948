"""Deleting so that it can be undone: the rows change hands, from their player to a removal."""

import time
from collections.abc import Callable
from functools import partial
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from ..lessons import progress
from ..variants import course_named
from .browsers import Browser, Player
from .database import database
from .player_store import PlayerStore
from .rows import OWNER, new_id

DAYS = 30  # for which a deletion can be undone
DAY = 86_400
UNDOABLE = "kind IN ('game', 'reset', 'player')"


class Removal(Struct, frozen=True):
    id: str
    kind: str  # "game", "reset" or "player"
    removed: float
    player: Player

    @property
    def store(self) -> PlayerStore:
        """What was removed."""
        return PlayerStore(self.id)


def _record(removal: str, kind: str, player: Player, by: Browser) -> Removal:
    values = (removal, kind, now := time.time(), by.id, player.id, player.name, player.browser)
    database().write("INSERT INTO removals VALUES (?, ?, ?, ?, ?, ?, ?)", values)
    return Removal(removal, kind, now, player)


def _hand_over(giver: str, taker: str) -> None:
    for table, owner in OWNER.items():
        database().write(f"UPDATE OR REPLACE {table} SET {owner} = ? WHERE {owner} = ?", (taker, giver))


def succeed(old: Player, new: Player) -> None:
    """The new player takes all that the old one had, who leaves the list."""
    _hand_over(old.id, new.id)
    database().write("DELETE FROM players WHERE id = ?", (old.id,))
    database().write("UPDATE removals SET player = ? WHERE player = ?", (new.id, old.id))


def delete_game(player: Player, match: str, by: Browser) -> None:
    def delete() -> None:
        removal = new_id()
        if database().write("UPDATE matches SET player = ? WHERE player = ? AND id = ?", (removal, player.id, match)):
            _record(removal, "game", player, by)
            player.store.forget()

    database().atomically(delete)


def _unlist(player: Player) -> Player:
    """The player as they would come back. One who has the browser's id leaves that to its next guest."""
    database().write("DELETE FROM players WHERE id = ?", (player.id,))
    gone = replace(player, id=new_id()) if player.id == player.browser else player
    database().write("UPDATE removals SET player = ?, name = ? WHERE player = ?", (gone.id, gone.name, player.id))
    return gone


def empty(player: Player, kind: str, by: Browser) -> Removal:
    """Delete a player's stars and games ("reset"), or the "player" too."""

    def delete() -> Removal:
        player.store.forget()
        _hand_over(player.id, removal := new_id())
        return _record(removal, kind, _unlist(player) if kind == "player" else player, by)

    return database().atomically(delete)


def undoable(browser: Browser) -> list[Removal]:
    """What the browser has deleted, or its players have lost, latest first. The owner's sees everybody's."""
    rows = database().rows(
        f"SELECT id, kind, removed, player, name, browser FROM removals WHERE {UNDOABLE}"
        " AND typeof(removed) = 'real' AND removed > ? AND (? OR ? IN (remover, browser)) ORDER BY removed DESC",
        (time.time() - DAYS * DAY, browser.is_owner, browser.id),
    )
    return [Removal(str(removal), kind, when, Player(*map(str, player))) for removal, kind, when, *player in rows]


def _merge_notes(removal: Removal) -> None:
    """Keep what the player has done since: the best stars of both, and otherwise the newer note."""
    older = removal.store.notes("")
    for key, value in removal.player.store.notes("").items():
        course = course_named(key.removeprefix(progress.NOTE))
        removal.store.set_note(key, progress.merge(course, older.get(key), value) if course else value)


def undo(removal: Removal) -> Player:
    """Returns whose the things are again. A player who has been deleted comes back with them."""

    def restore() -> Player:
        player = Browser(removal.player.browser).player(removal.player.id)
        if not database().write("DELETE FROM removals WHERE id = ?", (removal.id,)):
            return player or removal.player
        database().write(
            "UPDATE matches SET current = 0 WHERE player = ?"
            " AND variant IN (SELECT variant FROM matches WHERE player = ? AND current)",
            (removal.id, removal.player.id),
        )
        _merge_notes(removal)
        _hand_over(removal.id, removal.player.id)
        removal.player.store.forget()
        if removal.player.name and not (player and player.name):
            return removal.player.named_like(removal.player.name)
        return player or removal.player

    return database().atomically(restore)


def hide(player: Player, by: Browser) -> Callable[[], Any]:
    """Keep a player who is not complete yet out of every list, to be purged unless the result is called."""
    _record(player.id, "unfinished", player, by)
    return lambda: database().write("DELETE FROM removals WHERE id = ?", (player.id,))


def _drop(holder: str) -> None:
    for table, owner in (*OWNER.items(), ("removals", "id"), ("players", "id")):
        database().write(f"DELETE FROM {table} WHERE {owner} = ?", (holder,))


def erase(player: str) -> None:
    """Delete a player for good, with all that could have been brought back."""
    for (removal,) in database().rows("SELECT id FROM removals WHERE player = ?", (player,)):
        _drop(removal)
    _drop(player)


def purge() -> None:
    """Delete for good what can no longer be undone, and imports that were given up."""
    now = time.time()
    query = f"SELECT id FROM removals WHERE ({UNDOABLE} AND removed < ?) OR (kind = 'unfinished' AND removed < ?)"
    for (removal,) in database().rows(query, (now - DAYS * DAY, now - DAY)):
        database().atomically(partial(_drop, removal))


def unreported_damage(player: Player) -> dict[str, int]:
    """How many of the player's "matches" and courses' "notes" have been set aside, and not been acknowledged."""
    query = (
        "SELECT kind, count(*) FROM removals WHERE player = ? AND remover = '' AND (kind = 'damaged matches'"
        f" OR EXISTS (SELECT 1 FROM notes WHERE owner = removals.id AND key GLOB '{progress.NOTE}*'))"
    )
    return {kind.split()[1]: count for kind, count in database().rows(f"{query} GROUP BY kind", (player.id,))}


def acknowledge_damage(player: Player, by: Browser) -> None:
    database().write("UPDATE removals SET remover = ? WHERE player = ? AND remover = ''", (by.id, player.id))
