"""The tables, as the steps that lead to them. A released step never changes."""

import sqlite3
from contextlib import closing
from pathlib import Path

STEPS = (
    (
        "CREATE TABLE players (id TEXT PRIMARY KEY, browser TEXT NOT NULL, name TEXT NOT NULL)",
        "CREATE INDEX players_by_browser ON players (browser)",
        "CREATE TABLE notes (owner TEXT, key TEXT, value TEXT NOT NULL, PRIMARY KEY (owner, key))",
        """CREATE TABLE matches (
            id TEXT PRIMARY KEY, player TEXT NOT NULL, variant TEXT NOT NULL, revision INTEGER NOT NULL,
            current INTEGER NOT NULL, played REAL NOT NULL, players TEXT NOT NULL, result TEXT NOT NULL,
            scores TEXT NOT NULL, mark TEXT NOT NULL, record TEXT NOT NULL
        )""",
        "CREATE UNIQUE INDEX current_matches ON matches (player, variant) WHERE current",
        "CREATE INDEX matches_by_date ON matches (player, played)",
        "CREATE INDEX results ON matches (player, mark, variant, players, result, played)",
    ),
    (
        # Notes and matches that are deleted or set aside belong to one of these, in place of their player.
        """CREATE TABLE removals (
            id TEXT PRIMARY KEY, kind TEXT NOT NULL, removed REAL NOT NULL, remover TEXT NOT NULL,
            player TEXT NOT NULL, name TEXT NOT NULL, browser TEXT NOT NULL
        )""",
        "CREATE INDEX removals_by_player ON removals (player)",
    ),
)
VERSION = len(STEPS)
TABLES = ("players", "notes", "matches", "removals")


class NewerVersionError(Exception):
    pass


def version(link: sqlite3.Connection) -> int:
    found: int = link.execute("PRAGMA user_version").fetchone()[0]
    if found > VERSION:
        raise NewerVersionError
    return found


def back_up(link: sqlite3.Connection, path: Path) -> None:
    """Copy a file that is about to be migrated."""
    if 0 < (old := version(link)) < VERSION:
        with closing(sqlite3.connect(path.with_stem(f"{path.stem}-version-{old}"))) as copy:
            link.backup(copy)


def migrate(link: sqlite3.Connection) -> None:
    """All the missing steps, or none."""
    if version(link) < VERSION:
        with link:
            link.execute("BEGIN IMMEDIATE")
            for step in STEPS[version(link) :]:  # read again: another process may have been quicker
                for statement in step:
                    link.execute(statement)
            link.execute(f"PRAGMA user_version = {VERSION}")
