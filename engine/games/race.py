"""Card Race: the higher card runs the difference."""

from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from ..cards import ACE, KING
from ..game import Event, Outcome
from ..text.catalogue import phrase
from .clash import FULL_HANDS, Clash, ClashGame, Duel, add, spend

KEPT = 3  # cards still in hand when both pick up


def stride(first: int, second: int, ace_beats_king: bool) -> int:
    """How far a clash moves a pawn: plus for the first card's, minus for the second's."""
    if ace_beats_king and min(first, second) == ACE and max(first, second) == KING:
        return second - first
    return first - second


class Track(Duel, frozen=True, kw_only=True):
    pawns: tuple[int, int] = (0, 0)
    round: int = 1
    moved: bool = False  # has anybody, in this round?
    game: "Race | None" = None  # for drawing it; a position that was set up has none

    @property
    def countdown(self) -> int:
        """Clashes until the pick-up."""
        return len(self.hands[0]) - KEPT


class Stood(Event[Track], frozen=True):
    cards: Clash


class Ran(Event[Track], frozen=True):
    seat: int
    cards: Clash
    places: int  # that the cards give
    moved: int  # fewer, if the finish came first


class PickedUp(Event[Track], frozen=True):
    pass


class Race(ClashGame[Track], frozen=True):
    name = "race"

    track: Annotated[int, Meta(ge=10, le=100)] = 40
    ace_beats_king: bool = False

    def start(self) -> Track:
        return Track(game=self)

    def resolve(self, state: Track, moves: Clash) -> tuple[Track, tuple[Event[Track], ...]]:
        lead = stride(*moves, self.ace_beats_king)
        seat = int(lead < 0)
        moved = min(abs(lead), self.track - state.pawns[seat])
        track = replace(
            state,
            hands=spend(state.hands, moves),
            clashes=(*state.clashes, moves),
            pawns=add(state.pawns, seat, moved),
            moved=state.moved or lead != 0,
        )
        event = Ran(track, seat, moves, abs(lead), moved) if lead else Stood(track, moves)
        if self.track in track.pawns or not (track.countdown or track.moved):
            return replace(track, over=True), (event,)
        if track.countdown:
            return track, (event,)
        track = replace(track, hands=FULL_HANDS, round=track.round + 1, moved=False)
        return track, (event, PickedUp(track))

    def outcome(self, state: Track) -> Outcome:
        if not state.over:
            return Outcome(state.pawns)
        why = "story.end.finish" if self.track in state.pawns else "story.end.standstill"
        return Outcome(state.pawns, self.leaders(state.pawns), phrase(why))
