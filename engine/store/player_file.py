"""A player as one file: their progress and every game, each in the format of a saved game."""

import io
import json
import pickle
import shutil
from collections.abc import Generator, Iterator
from functools import partial
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated, Any, BinaryIO, TypeVar

import ijson
import msgspec
from msgspec import Meta, Struct

from .. import notation, record, workers
from ..game import Refusal
from ..tables.sitting import Name, Sitting
from ..variants import variant_of
from . import removals
from .browsers import Browser, Player, tidy
from .database import database
from .player_store import MEMORY, MatchText, PlayerStore, Time, columns, sitting_of
from .rows import NONSENSE, new_id

T = TypeVar("T")

FORMAT = 1
MEGABYTES = 100
BATCH = 100  # games that are saved at a time, so that other players' moves get their turn
EXPORT_BATCH = 20  # games that a worker replays between two moves
CHECKING = 0.85  # of an import's time

CheckedGame = tuple[str, bool, float, tuple[str, ...]]  # variant, current, played, and the other columns


class _Heading(Struct):
    name: Name
    notes: dict[Annotated[str, Meta(pattern="^[ -~]+$")], Any]


class _Game(Struct):
    played: Time
    current: bool
    game: dict[str, Any]


def _own(notes: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in notes.items() if not key.startswith(MEMORY)}


def _replays(stored: MatchText) -> bool:
    try:
        sitting_of(stored.game)
    except NONSENSE:
        return False
    return True


def _replay_all(records: list[MatchText]) -> list[bool]:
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


def _values(source: Path, place: str) -> Iterator[Any]:
    """What stands at this place in the file, read as a stream."""
    with source.open("rb") as file:
        yield from ijson.items(file, place)


def _convert(value: object, kind: type[T]) -> T:
    parsed = record.parse(json.dumps(value, default=float).encode())
    try:
        return msgspec.convert(parsed, kind, strict=False)
    except msgspec.ValidationError as error:
        raise Refusal("bad_player", detail=str(error)) from None


def _heading(source: Path) -> _Heading:
    version = record.convert(next(_values(source, "player_format"), None), int, "not_a_player")
    if version > FORMAT:
        raise Refusal("newer_format", found=notation.quoted(version))
    with source.open("rb") as file:
        if next((event for place, event, _ in ijson.parse(file) if place == "games"), None) != "start_array":
            raise Refusal("not_a_list", key="games")
    return _convert({key: next(_values(source, key), None) for key in ("name", "notes")}, _Heading)


def _row(number: int, written: object) -> CheckedGame:
    try:
        game = _convert(written, _Game)
        sitting = Sitting.open(game.game)
    except Refusal as refusal:
        raise Refusal("game", number=number, cause=refusal.why) from None
    return variant_of(sitting.match.game).name, game.current, game.played, columns(sitting)


def _check(source: Path, checked: Path) -> tuple[str, dict[str, Any], int]:
    """Replay every game, and write their rows to another file in batches. Returns the name, notes and batches."""
    try:
        heading, count = _heading(source), sum(1 for _ in _values(source, "games.item"))
    except (ijson.JSONError, RecursionError):
        raise Refusal("broken_player") from None
    games, starts = enumerate(_values(source, "games.item"), 1), range(0, count, BATCH)
    with checked.open("wb") as file:
        for start in starts:
            workers.report(start / count)
            pickle.dump([_row(number, game) for number, game in islice(games, BATCH)], file)
    return heading.name, _own(heading.notes), len(starts)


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


def _insert(store: PlayerStore, rows: list[CheckedGame]) -> None:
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
