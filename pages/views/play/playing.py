"""The live match of a visit: every change is worked out whole, written, and only then shown."""

import secrets
from collections.abc import Callable
from typing import Any

import streamlit as st

from engine.game import AnyGame, Move
from engine.store.player_store import PlayerStore, StoredMatch
from engine.tables.opponents import Thoughts
from engine.tables.sitting import PERSON, Seats, Sitting
from engine.text.catalogue import phrase
from engine.variants import VARIANTS, variant_of
from pages.app.session import visit


class Live:
    """What the Play page holds in the session, for one player."""

    def __init__(self, store: PlayerStore) -> None:
        self.store = store
        self.thoughts = Thoughts(store)
        last = store.note("table", str)
        self.variant: str = last if last in VARIANTS else next(iter(VARIANTS))
        self.stored: StoredMatch | None = None
        self.choosing = False  # a new game, rather than at the table
        self._turn_away()

    def _turn_away(self) -> None:
        self.moved = False  # this visit made the last move, so the board plays it out
        self.looking: int | None = None  # at the turn that starts with this move
        self.uncovered: int | None = None  # the seat whose hand may show, when people share the device
        self.hinting = False

    def turn_to(self, variant: str) -> None:
        self.variant = variant
        self.store.set_note("table", variant)

    def go_to(self, variant: str) -> None:
        """To its table."""
        self.turn_to(variant)
        self.choosing = False

    def table(self) -> StoredMatch | None:
        """The match on the chosen table, as newly as any tab has written it."""
        current = self.store.current(self.variant)
        if current != (self.stored and (self.stored.id, self.stored.revision)):
            self.stored = self.store.load(current[0]) if current else None
            self._turn_away()
        return self.stored

    def seat(self, sitting: Sitting) -> None:
        """Put a match on its table."""
        self.stored = self.store.add(sitting.settle(self.thoughts.so_far))
        self.go_to(variant_of(sitting.match.game).name)
        self._turn_away()

    def begin(self, game: AnyGame, players: tuple[str, ...], **seats: Any) -> None:
        self.seat(Sitting.begin(game, Seats(players, secrets.randbits(53), **seats)))

    def change(self, stored: StoredMatch, work: Callable[[Sitting], Sitting]) -> bool:
        """Change the match as it was shown. If it has moved on since, change nothing."""
        saved = self.store.save(stored, work(stored.sitting))
        if saved:
            self.stored = saved
        else:
            visit().tell(phrase("play.stale"))
        return saved is not None

    def play(self, stored: StoredMatch, seat: int, move: Move) -> None:
        if seat != stored.sitting.asked or move not in stored.sitting.match.choices[seat]:
            return  # a late click
        if self.change(stored, lambda sitting: sitting.choose(seat, move).settle(self.thoughts.so_far)):
            self.moved, self.hinting = True, False

    def undo(self, stored: StoredMatch) -> None:
        if self.change(stored, Sitting.undo):
            self._turn_away()

    def hint(self, stored: StoredMatch) -> None:
        self.hinting = self.change(stored, lambda sitting: sitting.change(hinted=True))

    def keep_matches(self, stored: StoredMatch, seat: int) -> None:
        """Turn "keep my matches for now" on or off."""
        keeping = tuple({*stored.sitting.seats.keeping} ^ {seat})
        self.change(stored, lambda sitting: sitting.change(keeping=keeping).settle(self.thoughts.so_far))


def live() -> Live:
    store = visit().store
    if "live" not in st.session_state or st.session_state["live"].store.player != store.player:
        st.session_state["live"] = Live(store)
    found: Live = st.session_state["live"]
    return found


def start_guided(variant: str) -> None:
    """Seat the player at a short, gentle game in which the board previews each card."""
    game, gentlest = VARIANTS[variant].first_game, VARIANTS[variant].ladder[0]
    live().begin(game, (PERSON, *[gentlest] * (game.seats - 1)), guided=True)
