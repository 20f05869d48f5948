"""What the Review page holds in the session: one match, its reviews, and where the player is in it."""

from bisect import bisect_right
from typing import Any

import streamlit as st

from engine.coach.advice import Review
from engine.game import View
from engine.store.player_store import Entry
from engine.tables import coaching
from engine.tables.sitting import Sitting
from engine.tables.turns import turns_of
from engine.workers import PATIENT
from pages.app.session import Visit
from pages.widgets.waiting import compute, warm


class Replay:
    """A match under review. Turns count from 1, as on the Play page."""

    def __init__(self, entry: Entry, sitting: Sitting) -> None:
        self.entry, self.sitting, self.match = entry, sitting, sitting.match
        self.turns = turns_of(self.match, sitting.seats.people)
        self.jumps = 0  # how often the board has had to be brought into view
        self._reviews: dict[int, Review] = {}
        self.sit(sitting.seats.people[0])

    def sit(self, seat: int) -> None:
        self.seat = seat
        self.turn = 0  # until the review says where to begin
        self.retrying: int | None = None  # the move that is put before the player again

    def review(self) -> Review:
        """The seat's review, worked out once."""
        if self.seat not in self._reviews:
            warm(self.match.game)
            self._reviews[self.seat] = compute(
                coaching.review, self.match, self.seat, lane=PATIENT, words="review.working"
            )
        found = self._reviews[self.seat]
        self.turn = self.turn or self.turn_of(found.moments[0].number)
        return found

    def turn_of(self, number: int) -> int:
        return bisect_right(self.turns, number, key=lambda turn: turn.moves.start)

    def places(self) -> list[float]:
        """Where the start, and the end of each move, lie on a scale of turns."""
        spans = [len(turn.moves) for turn in self.turns]
        return [0, *(round(turn + (nth + 1) / span, 3) for turn, span in enumerate(spans) for nth in range(span))]

    def view(self, number: int) -> View[Any]:
        return self.match.game.view(self.match.steps[number].before, self.seat)

    def go_to(self, turn: int) -> None:
        self.turn, self.retrying = max(1, min(turn, len(self.turns))), None

    def jump(self, turn: int) -> None:
        self.go_to(turn)
        self.jumps += 1


def replay(here: Visit, entry: Entry) -> Replay | None:
    """The replay of a match as it now stands; None if it has just been deleted or set aside."""
    held: Replay | None = st.session_state.get("replay")
    if held is None or held.entry != entry:
        stored = here.store.load(entry.id)
        held = st.session_state["replay"] = Replay(entry, stored.sitting) if stored else None
    return held
