"""What the Review page holds in the session: one match, its reviews, and where the player is in it."""

from bisect import bisect_right
from typing import Any

import streamlit as st

from engine.coach.advice import Review, Verdict
from engine.game import Move, View
from engine.store.player_store import Entry
from engine.tables import coaching
from engine.tables.sitting import Sitting
from engine.workers import PATIENT, PROMPT
from pages.app.session import Visit
from pages.widgets import turns
from pages.widgets.waiting import compute, warm


class Replay:
    """A match under review. Turns count from 1, as on the Play page."""

    def __init__(self, entry: Entry, sitting: Sitting) -> None:
        self.entry, self.sitting, self.match = entry, sitting, sitting.match
        self.starts = turns.starts(sitting)
        self.jumps = 0  # how often the board has had to be brought into view
        self._reviews: dict[int, Review] = {}
        self.sit(sitting.seats.people[0])

    def sit(self, seat: int) -> None:
        self.seat = seat
        self.turn = 0  # until the review says where to begin
        self.retry(None)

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
        return bisect_right(self.starts, number)

    def moves_of(self, turn: int) -> range:
        return range(self.starts[turn - 1], self.starts[turn] if turn < len(self.starts) else len(self.match.steps))

    def places(self) -> list[float]:
        """Where the start, and the end of each move, lie on a scale of turns."""
        spans = [len(self.moves_of(turn + 1)) for turn in range(len(self.starts))]
        return [0, *(round(turn + (nth + 1) / span, 3) for turn, span in enumerate(spans) for nth in range(span))]

    def view(self, number: int) -> View[Any]:
        return self.match.game.view(self.match.steps[number].before, self.seat)

    def go_to(self, turn: int) -> None:
        self.turn = max(1, min(turn, len(self.starts)))
        self.retry(None)

    def step(self, turns: int) -> None:
        self.go_to(self.turn + turns)

    def jump(self, turn: int) -> None:
        self.go_to(turn)
        self.jumps += 1

    def retry(self, number: int | None) -> None:
        """Put a move before the player again, or with None stop."""
        self.retrying = number
        self.tried: Verdict | None = None

    def attempt(self, number: int, move: Move) -> None:
        if number == self.retrying:
            self.tried = PROMPT.run(coaching.judge, self.match.game, self.view(number), move)


def replay(here: Visit, entry: Entry) -> Replay | None:
    """The replay of a match as it now stands; None if it has just been deleted or set aside."""
    held: Replay | None = st.session_state.get("replay")
    if held is None or held.entry != entry:
        stored = here.store.load(entry.id)
        held = st.session_state["replay"] = Replay(entry, stored.sitting) if stored else None
    return held
