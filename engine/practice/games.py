"""What the coach has found in a player's latest finished matches."""

from typing import Annotated

from msgspec import Meta

from ..store.database import database
from ..store.player_store import Entry, PlayerStore, Time
from .jobs import Findings
from .schedule import NOTE, Schedule

LATEST = 30  # matches of a variant that are gone through

Loss = Annotated[float, Meta(ge=0, le=1e6)] | None


def _losses(store: PlayerStore, variant: str) -> dict[float, float | None]:
    """By the time at which the match ended, since an import gives it a new id."""
    return dict(store.note(f"{NOTE}{variant}:games", list[tuple[Time, Loss]]) or ())


def unread(store: PlayerStore, variant: str) -> list[Entry]:
    """The matches that the coach has yet to go through, oldest first."""
    known = _losses(store, variant)
    return [entry for entry in store.played_alone(variant, LATEST) if entry.played not in known]


def keep(store: PlayerStore, entry: Entry, found: Findings) -> None:
    """Nothing is kept of a match that has been deleted or taken up again meanwhile."""

    def write() -> None:
        if store.entry(entry.id) != entry:
            return
        known = _losses(store, entry.variant) | {entry.played: found.loss}
        ends = (each.played for each in store.played_alone(entry.variant, LATEST))
        store.set_note(f"{NOTE}{entry.variant}:games", [(end, known[end]) for end in ends if end in known])
        for mistake in found.mistakes:
            Schedule(store, entry.variant).add(mistake)

    database().atomically(write)


def losses(store: PlayerStore, variant: str) -> list[float | None]:
    """The points lost a decision in each of the latest matches that count, oldest first; None where not measured."""
    known = _losses(store, variant)
    return [known.get(entry.played) for entry in store.played_alone(variant, LATEST) if not entry.mark]
