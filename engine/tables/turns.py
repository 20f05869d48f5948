"""A match as a table tells it: turn by turn, with nothing that is hidden."""

from collections.abc import Collection
from itertools import pairwise
from typing import Any

from msgspec import Struct

from ..game import Event
from ..match import Match


class Turn(Struct, frozen=True):
    """From one card of a person to the next, or to the end of the deal."""

    moves: range  # indices into Match.steps
    deal: int
    board: Any  # as the turn began
    events: tuple[Event[Any], ...]


def turns_of(match: Match, people: Collection[int]) -> tuple[Turn, ...]:
    steps = match.steps
    starts = [
        number
        for number, step in enumerate(steps)
        if number == 0 or step.dealt != steps[number - 1].dealt or any(type(step.moves[seat]) is int for seat in people)
    ]
    return tuple(
        Turn(
            range(start, end),
            steps[start].dealt,
            match.game.board(steps[start].before),
            tuple(event for step in steps[start:end] for event in step.events),
        )
        for start, end in pairwise([*starts, len(steps)])
    )
