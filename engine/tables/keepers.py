"""Where a table's match lasts, and what its opponents remember."""

from typing import Protocol

from ..bots.bot import Memory
from ..game import Outcome
from ..store.player_store import PlayerStore, StoredMatch
from ..store.rows import new_id
from ..workers import PROMPT
from . import opponents, partner
from .sitting import PERSON, Sitting


class Keeper(Protocol):
    def newest(self, held: StoredMatch | None) -> StoredMatch | None:
        """The match on the table: `held` itself, unless it has been changed or replaced from outside."""

    def add(self, held: StoredMatch | None, sitting: Sitting) -> StoredMatch: ...

    def save(self, held: StoredMatch, sitting: Sitting) -> StoredMatch | None:
        """None if `held` is no longer the newest."""

    def memory(self, sitting: Sitting, seat: int) -> Memory: ...


class StoreKeeper:
    """A player's current match of one variant."""

    def __init__(self, store: PlayerStore, variant: str) -> None:
        self.store, self.variant = store, variant

    def newest(self, held: StoredMatch | None) -> StoredMatch | None:
        current = self.store.current(self.variant)
        if held and current == (held.id, held.revision):
            return held
        return self.store.load(current[0]) if current else None

    def add(self, held: StoredMatch | None, sitting: Sitting) -> StoredMatch:
        return self.store.add(partner.with_level(self.store, sitting))

    def save(self, held: StoredMatch, sitting: Sitting) -> StoredMatch | None:
        return self.store.save(held, sitting)

    def memory(self, sitting: Sitting, seat: int) -> Memory:
        return opponents.memory(self.store, sitting, seat)


class UnsavedKeeper:
    """Matches that are saved nowhere. What an opponent learns stays at their table."""

    def __init__(self) -> None:
        self.earlier: list[Outcome] = []  # of the matches before the one in hand
        self._memories: dict[int, Memory] = {}

    def newest(self, held: StoredMatch | None) -> StoredMatch | None:
        return held

    def add(self, held: StoredMatch | None, sitting: Sitting) -> StoredMatch:
        if held:
            self.earlier.append(held.sitting.match.outcome)
            for seat, name in enumerate(held.sitting.seats.players):
                if name != PERSON:
                    last = [(held.sitting.match, seat)]
                    self._memories[seat] = PROMPT.run(opponents.learn, name, self._memories.get(seat), last)
        return StoredMatch(new_id(), 0, sitting)

    def save(self, held: StoredMatch, sitting: Sitting) -> StoredMatch:
        return StoredMatch(held.id, held.revision + 1, sitting)

    def memory(self, sitting: Sitting, seat: int) -> Memory:
        return self._memories.get(seat)
