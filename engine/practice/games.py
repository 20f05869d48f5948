"""What the coach has found in a player's latest finished matches."""

from typing import Annotated

from msgspec import Meta, Struct

from ..bots.partner import PARTNER
from ..store.database import database
from ..store.player_store import Entry, PlayerStore, Time
from ..tables.partner import levels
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


class Trend(Struct, frozen=True):
    """By match, for the latest that count, oldest first. None is a match without a partner, or one not measured."""

    levels: list[float | None]  # the partner's
    losses: list[float | None]  # points a decision
    next_level: float


def trend(store: PlayerStore, variant: str) -> Trend:
    counted = [entry for entry in store.played_alone(variant, LATEST) if not entry.mark]
    known, (*earlier, coming) = _losses(store, variant), levels(store, variant)
    backwards = [earlier.pop() if earlier and PARTNER in entry.players else None for entry in reversed(counted)]
    return Trend(backwards[::-1], [known.get(entry.played) for entry in counted], coming)
