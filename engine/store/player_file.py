"""A player as one file: their progress and every game, each in the format of a saved game."""

import io
import json
import pickle
import shutil
from collections.abc import Generator, Iterator
from functools import partial
from mmap import ACCESS_READ, mmap
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated, Any, BinaryIO

import msgspec
from msgspec import Meta, Raw, Struct

from .. import record, workers
from ..game import Refusal
from ..tables.sitting import Name, Sitting
from ..variants import variant_of
from . import removals
from .browsers import Browser, Player, tidy
from .database import database
from .player_store import MEMORY, PlayerStore, Record, Time, columns, sitting_of
from .rows import NONSENSE, new_id

FORMAT = 1
MEGABYTES = 100
BATCH = 100  # games that are saved at a time, so that other players' moves get their turn
EXPORT_BATCH = 20  # games that a worker replays between two moves
CHECKING = 0.85  # of an import's time

Row = tuple[str, bool, float, tuple[str, ...]]  # variant, current, played, and the other columns


class _Heading(Struct):
    player_format: int


class _Game(Struct, gc=False):
    played: Time
    current: bool
    game: Raw  # left as it lies in the file, until its turn


class _Contents(Struct):
    name: Name
    notes: Raw
    games: list[_Game]


def _own(notes: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in notes.items() if not key.startswith(MEMORY)}


def _replays(stored: Record) -> bool:
    try:
        sitting_of(stored.game)
    except NONSENSE:
        return False
    return True


def _replay_all(records: list[Record]) -> list[bool]:
    return [_replays(each) for each in records]


def export(player: Player) -> Iterator[str]:
    """The file, piece by piece."""
    heading = {"player_format": FORMAT, "name": player.name, "notes": _own(player.store.notes(""))}
    yield json.dumps(heading).removesuffix("}") + ', "games": ['
    comma = ""
    for batch in player.store.records(EXPORT_BATCH):
        games = []
        for each, replays in zip(batch, workers.PROMPT.run(_replay_all, batch), strict=True):
            if replays:
                facts = json.dumps({"played": each.played, "current": bool(each.current)}).removesuffix("}")
                games.append(f'{comma}{facts}, "game": {each.game}}}')
                comma = ", "
            else:
                player.store.load(each.id)  # which sets it aside, so that the file can be imported
        yield "".join(games)
    yield "]}"


def _decode(data: mmap, kind: Any) -> Any:
    try:
        return msgspec.json.decode(data, type=kind, strict=False)
    except msgspec.ValidationError as error:
        raise Refusal("not_a_player" if kind is _Heading else "bad_player", detail=str(error)) from None
    except (msgspec.DecodeError, RecursionError):
        raise Refusal("broken_player") from None


def _parse(part: Raw) -> dict[str, Any]:
    return record.parse(bytes(memoryview(part)[: record.MAX_BYTES + 1]))


def _row(number: int, game: _Game) -> Row:
    try:
        sitting = Sitting.open(_parse(game.game))
    except Refusal as refusal:
        raise Refusal("game", number=number, cause=refusal.why) from None
    return variant_of(sitting.match.game).name, game.current, game.played, columns(sitting)


def _check(source: Path, checked: Path) -> tuple[str, dict[str, Any], int]:
    """Replay every game, and write their rows to another file in batches. Returns the name, notes and batches."""
    with source.open("rb") as file:
        data = mmap(file.fileno(), 0, access=ACCESS_READ)
    if (version := _decode(data, _Heading).player_format) > FORMAT:
        raise Refusal("newer_format", found=record.quoted(version))
    contents: _Contents = _decode(data, _Contents)
    notes = record.convert(_parse(contents.notes), dict[Annotated[str, Meta(pattern="^[ -~]+$")], Any], "not_a_player")
    starts = range(0, len(contents.games), BATCH)
    with checked.open("wb") as file:
        for start in starts:
            workers.report(start / len(contents.games))
            batch = enumerate(contents.games[start : start + BATCH], start + 1)
            pickle.dump([_row(number, game) for number, game in batch], file)
    return contents.name, _own(notes), len(starts)


def _save_as_utf8(upload: BinaryIO, path: Path) -> None:
    if upload.seek(0, io.SEEK_END) > MEGABYTES * 1_000_000:
        raise Refusal("too_big", limit=f"{MEGABYTES * 1_000_000:,}")
    upload.seek(0)
    encoding = json.detect_encoding(upload.read(4))
    upload.seek(0)
    try:
        with path.open("w", encoding="utf-8", newline="") as copy, io.TextIOWrapper(upload, encoding) as text:
            shutil.copyfileobj(text, copy)
    except UnicodeError:
        raise Refusal("not_text") from None
    if not path.stat().st_size:
        raise Refusal("empty")


def _insert(store: PlayerStore, rows: list[Row]) -> None:
    for row in rows:
        store.insert(new_id(), *row)


def import_steps(upload: BinaryIO, browser: Browser, nameless: str) -> Generator[float, None, Player]:
    """Make a new player from a file, in short steps that each give the share done. A bad file changes nothing."""
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        source, checked = Path(folder, "player.json"), Path(folder, "rows")
        _save_as_utf8(upload, source)
        job = workers.LENGTHY.submit(_check, source, checked)
        while not job.wait() or job.cancelled:
            yield CHECKING * job.share
            if job.cancelled:  # the steps were left off for a while
                job = workers.LENGTHY.submit(_check, source, checked)
        name, notes, batches = job.result()
        player = Player(new_id(), "", browser.id)
        show = removals.hide(player, browser)
        with checked.open("rb") as file:
            for done in range(batches):
                database().atomically(partial(_insert, player.store, pickle.load(file)))
                yield CHECKING + (1 - CHECKING) * done / batches

    def finish() -> Player:
        for key, value in notes.items():
            player.store.set_note(key, value)
        show()
        return player.named_like(tidy(name) or nameless)

    return database().atomically(finish)
