"""Card Football: the higher card kicks the ball."""

from msgspec.structs import replace

from ..game import Event, Outcome
from ..text.catalogue import phrase
from .clash import FULL_HANDS, Clash, ClashGame, Duel, add, spend

GOAL = 3  # places from the centre; seat 0 attacks +3 and seat 1 attacks -3
HALVES = 2


def kick(ball: int, bonus: int, first: int, second: int) -> tuple[int, int, int]:
    """One clash: the ball's place, the waiting tie bonus, and the goal scored (+1 by seat 0, -1 by seat 1, or 0)."""
    if first == second:
        return ball, bonus + 1, 0
    way = 1 if first > second else -1
    ball += way * (1 + bonus)
    return (0, 0, way) if abs(ball) >= GOAL else (ball, 0, 0)


class Pitch(Duel, frozen=True, kw_only=True):
    ball: int = 0
    bonus: int = 0
    goals: tuple[int, int] = (0, 0)
    half: int = 1


class Tied(Event[Pitch], frozen=True):
    cards: Clash


class Kicked(Event[Pitch], frozen=True):
    seat: int
    cards: Clash
    bonus: int  # the kick went one place, and this many more


class Scored(Event[Pitch], frozen=True):
    seat: int


class HalfTime(Event[Pitch], frozen=True):
    pass


class Football(ClashGame[Pitch], frozen=True):
    name = "football"

    def start(self) -> Pitch:
        return Pitch()

    def resolve(self, state: Pitch, moves: Clash) -> tuple[Pitch, tuple[Event[Pitch], ...]]:
        ball, bonus, goal = kick(state.ball, state.bonus, *moves)
        pitch = replace(state, hands=spend(state.hands, moves), clashes=(*state.clashes, moves), ball=ball, bonus=bonus)
        seat = int(moves[1] > moves[0])
        events: list[Event[Pitch]]
        if bonus:
            events = [Tied(pitch, moves)]
        elif goal:
            pitch = replace(pitch, goals=add(pitch.goals, seat, 1))
            events = [Kicked(replace(pitch, ball=goal * GOAL), seat, moves, state.bonus), Scored(pitch, seat)]
        else:
            events = [Kicked(pitch, seat, moves, state.bonus)]
        if not pitch.hands[0]:
            if pitch.half == HALVES:
                pitch = replace(pitch, over=True)
            else:
                pitch = replace(pitch, hands=FULL_HANDS, ball=0, bonus=0, half=pitch.half + 1)
                events.append(HalfTime(pitch))
        return pitch, tuple(events)

    def outcome(self, state: Pitch) -> Outcome:
        if not state.over:
            return Outcome(state.goals)
        return Outcome(state.goals, self.leaders(state.goals), phrase("story.end.full_time"))
