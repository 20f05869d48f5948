"""What the Review page holds in the session: one match, its reviews, and where the player is in it."""

from bisect import bisect_right
from collections.abc import Sequence
from typing import Any

import streamlit as st

from engine.coach.advice import Assessment, Review, Verdict
from engine.game import View
from engine.practice import supply
from engine.store.player_store import Entry
from engine.tables import coaching
from engine.tables.sitting import Sitting
from engine.workers import PATIENT
from pages.app.query import asked
from pages.app.session import Visit
from pages.widgets.waiting import compute, warm

FIRST_SPELL, SPELL = 2.0, 0.7  # seconds of the coach's work before the page shows how far it has got, and then again


class Replay:
    """One seat's review of a match. It stops before each of the seat's moves, and at the end."""

    def __init__(self, entry: Entry, sitting: Sitting, seat: int | None) -> None:
        self.entry, self.sitting, self.match = entry, sitting, sitting.match
        self.seat = seat = sitting.seats.people[0] if seat is None else seat
        self.end = len(self.match.steps)
        self.turns = [number for number, step in enumerate(self.match.steps) if isinstance(step.moves[seat], int)]
        self.stops = [
            *(number for number, step in enumerate(self.match.steps) if step.moves[seat] is not None),
            self.end,
        ]
        self.at = self.stops[0]  # the number of the move that is about to be made
        self.answered: set[int] = set()
        self.jumps = 0  # how often the board has had to be brought into view
        self.found: Review | None = None
        self._steps: tuple[Assessment, ...] = ()
        self._steered = False

    def work_on(self) -> None:
        """Take the review further. Once it is whole, go to its first moment, unless the player has gone elsewhere."""
        if self.found:
            return
        warm(self.match.game)
        spell, words = (SPELL, None) if self._steps else (FIRST_SPELL, "review.working")
        job = coaching.review_on, self.match, self.seat, self._steps, spell
        self._steps, found = compute(*job, lane=PATIENT, words=words)
        self.found = found
        if found:
            supply.note_review(self.entry, found)
        if found and not self._steered:
            self.at = next(iter([moment.number for moment in found.moments] or self.questions), self.at)

    @property
    def chances(self) -> tuple[float, ...]:
        return self.found.chances if self.found else tuple(step.chance for step in self._steps)

    @property
    def verdicts(self) -> dict[int, Verdict]:
        so_far = self.found.verdicts if self.found else (step.verdict for step in self._steps)
        return {verdict.number: verdict for verdict in so_far if verdict}

    @property
    def questions(self) -> list[int]:
        """The moves at which the player is asked before being told: the mistakes and the deciding moments."""
        deciding = [moment.number for moment in self.found.moments] if self.found else []
        asked = (number for number, verdict in self.verdicts.items() if verdict.flagged or number in deciding)
        return [number for number in asked if len(self.view(number).choices) > 1]

    @property
    def bookmark(self) -> dict[str, str]:
        """The query that leads back to here. What the player has not chosen is blank."""
        seat = "" if self.seat == self.sitting.seats.people[0] else str(self.seat + 1)
        return {"match": self.entry.id, "seat": seat, "move": str(self.at + 1) if self._steered else ""}

    def turn_of(self, number: int) -> int:
        """A turn begins with a card of the seat. They count from 1."""
        return bisect_right(self.turns, number)

    def view(self, number: int) -> View[Any]:
        return self.match.game.view(self.match.steps[number].before, self.seat)

    def go_to(self, place: float) -> None:
        """To the stop that is nearest to a place on the scale of moves."""
        self.at, self._steered = min(self.stops, key=lambda stop: abs(stop - place)), True

    def jump(self, number: int) -> None:
        self.go_to(number)
        self.jumps += 1


def seats_to_review(sitting: Sitting) -> Sequence[int]:
    """Any person's, and in a game from a file anyone's."""
    return range(len(sitting.seats.players)) if sitting.seats.opened else sitting.seats.people


def _linked(name: str, places: Sequence[int]) -> int | None:
    """The place that a parameter names, counting from 1."""
    word = asked(name)
    return next((place for place in places if str(place + 1) == word), None)


def _bookmarked(entry: Entry, sitting: Sitting) -> Replay:
    now = Replay(entry, sitting, _linked("seat", seats_to_review(sitting)))
    if (stop := _linked("move", now.stops)) is not None:
        now.go_to(stop)
    return now


def replay(here: Visit, entry: Entry) -> Replay | None:
    """None if the match has just been deleted or set aside. A new one opens where the address says."""
    held: Replay | None = st.session_state.get("replay")
    if held is None or held.entry != entry:
        stored = here.store.load(entry.id)
        held = st.session_state["replay"] = _bookmarked(entry, stored.sitting) if stored else None
    return held


def change_seat(now: Replay, seat: int) -> None:
    st.session_state["replay"] = Replay(now.entry, now.sitting, seat)
