"""A player as one file: their progress and every game, each in the format of a saved game."""

import json
from typing import Annotated, Any

from msgspec import Meta, Struct, to_builtins

from .. import record
from ..game import Refusal
from ..tables.sitting import Name, Sitting
from .players import MEMORY, PlayerStore

FORMAT = 1
MEGABYTES = 100


class _Game(Struct):
    played: Annotated[float, Meta(gt=0, lt=1e11)]  # seconds since 1970
    current: bool
    game: dict[str, Any]


class _Player(Struct):
    player_format: int
    name: Name
    notes: dict[Annotated[str, Meta(pattern="^[ -~]+$")], Any]
    games: list[_Game]


class Unpacked(Struct):
    name: str
    notes: dict[str, Any]
    games: list[tuple[float, bool, Sitting]]

    def put_on(self, store: PlayerStore) -> None:
        for key, value in self.notes.items():
            store.set_note(key, value)
        for played, current, sitting in self.games:
            store.add(sitting, current=current, played=played)


def _own(notes: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in notes.items() if not key.startswith(MEMORY)}


def pack(store: PlayerStore, name: str) -> str:
    games = [_Game(*game) for game in store.records()]
    return json.dumps(to_builtins(_Player(FORMAT, name, _own(store.notes("")), games)))


def unpack(data: bytes) -> Unpacked:
    """Read and check a whole file, so that a bad one changes nothing."""
    parsed = record.parse(data, MEGABYTES * 1_000_000)
    if (version := record.convert(parsed.get("player_format"), int, "not_a_player")) > FORMAT:
        raise Refusal("newer_format", found=record.quoted(version))
    player: _Player = record.convert(parsed, _Player, "not_a_player")
    games = []
    for number, game in enumerate(player.games, 1):
        try:
            games.append((game.played, game.current, Sitting.read(game.game)))
        except Refusal as refusal:
            raise Refusal("game", number=number, cause=refusal.why) from None
    return Unpacked(player.name, _own(player.notes), games)
