"""Browsers and their players. A browser's id is its secret, and also the id of its unnamed player."""

import unicodedata
from hashlib import sha256
from itertools import chain, count

from msgspec import Struct

from ..lessons import progress
from ..tables.sitting import LONGEST_NAME
from ..variants import VARIANTS
from .database import database
from .player_store import PlayerStore

SETTINGS = "settings of "
OWNERS = PlayerStore(f"{SETTINGS}the owner")  # shared by all of the owner's browsers

_BLANK_LETTERS = "\u115f\u1160\u2800\u3164\uffa0"
_REMOVED = (
    "SELECT id FROM removals UNION SELECT player FROM removals WHERE kind = 'player' EXCEPT SELECT id FROM players"
)
_EVERYONE = f"""
SELECT id FROM players UNION SELECT player FROM matches
UNION SELECT owner FROM notes WHERE key GLOB '{progress.NOTE}*'
EXCEPT SELECT * FROM ({_REMOVED})
"""


class Player(Struct, frozen=True):
    id: str
    name: str  # blank until they give one
    browser: str

    @property
    def store(self) -> PlayerStore:
        return PlayerStore(self.id)

    @property
    def tag(self) -> str:
        """Stands for the player in pages and addresses, where the id would give a browser's secret away."""
        return sha256(self.id.encode()).hexdigest()[:16]

    @property
    def is_blank(self) -> bool:
        return not (self.name or self.store.count() or self.store.notes(progress.NOTE))

    def named(self, name: str) -> "Player":
        statement = "INSERT INTO players VALUES (?, ?, ?) ON CONFLICT (id) DO UPDATE SET name = excluded.name"
        database().write(statement, (self.id, self.browser, name))
        return Player(self.id, name, self.browser)

    def is_taken(self, name: str) -> bool:
        """Whether another player of the same browser has the name, in any case."""
        others = (other for other in Browser(self.browser).players() if other.id != self.id)
        return any(other.name.casefold() == name.casefold() for other in others)

    def named_like(self, name: str) -> "Player":
        """With a number after the name, if it is taken."""
        numbered = (f"{name[: LONGEST_NAME - 4]} {number}" for number in count(2))
        return self.named(next(other for other in chain([name], numbered) if not self.is_taken(other)))


def tidy(name: str) -> str:
    """A name as it is kept, however it was typed."""
    letters = (" " if unicodedata.category(each) == "Cc" else each for each in unicodedata.normalize("NFC", name))
    kept = " ".join("".join(letters).split())[:LONGEST_NAME].strip()
    is_visible = any(unicodedata.category(each)[0] in "LNPS" and each not in _BLANK_LETTERS for each in kept)
    return kept if is_visible else ""


def stars(store: PlayerStore) -> int:
    saved = store.notes(progress.NOTE)
    return sum(progress.summary(each.course, saved.get(progress.NOTE + name)).stars for name, each in VARIANTS.items())


def named_players(condition: str = "", *values: str) -> dict[str, Player]:
    rows = database().rows(f"SELECT id, name, browser FROM players {condition} ORDER BY rowid", values)
    return {str(row[0]): Player(*map(str, row)) for row in rows}


class Browser:
    def __init__(self, secret: str) -> None:
        self.id = secret
        self.settings = PlayerStore(SETTINGS + secret)

    @property
    def is_owner(self) -> bool:
        return self.settings.note("owner") is True

    def make_owner(self) -> None:
        """A browser that has nothing of its own carries on where the owner left off."""
        new = not self.is_owner and all(player.is_blank for player in self.players())
        self.settings.set_note("owner", True)
        if new and (last := OWNERS.note("player", str)):
            self.settings.set_note("player", last)
        self.choose(self.usual_player())

    def players(self) -> list[Player]:
        """Its own, the unnamed one first."""
        return list(({self.id: Player(self.id, "", self.id)} | named_players("WHERE browser = ?", self.id)).values())

    def others(self) -> list[Player]:
        """For the owner's browser, the rest of the data folder's players; for any other, nobody."""
        if not self.is_owner:
            return []
        named = named_players()
        everyone = (
            named.get(found) or Player(found, "", found)
            for found in (str(row[0]) for row in database().rows(_EVERYONE))
        )
        return [player for player in everyone if player.browser != self.id]

    def player(self, player: str) -> Player | None:
        """By id, if this browser may play as them."""
        if own := next((each for each in self.players() if each.id == player), None):
            return own
        if not self.is_owner or database().rows(f"SELECT 1 FROM ({_REMOVED}) WHERE id = ?", (player,)):
            return None
        return named_players("WHERE id = ?", player).get(player) or Player(player, "", player)

    def tagged(self, tag: object) -> Player | None:
        return next(
            (player for player in (*self.players(), self.usual_player(), *self.others()) if player.tag == tag), None
        )

    def usual_player(self) -> Player:
        """Who plays in a new tab."""
        return self.player(self.settings.note("player", str) or self.id) or self.players()[0]

    def choose(self, player: Player) -> None:
        self.settings.set_note("player", player.id)
        if self.is_owner:
            OWNERS.set_note("player", player.id)
