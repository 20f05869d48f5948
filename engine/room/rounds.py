"""The whole class at tables: round after round of one game, with the same deals at every table."""

import secrets
from collections import Counter
from collections.abc import Sequence
from itertools import combinations
from math import ceil
from random import Random
from threading import RLock
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from ..game import AnyGame, Refusal
from ..record import read_game
from ..store.browsers import Player
from ..tables.service import Receipt
from . import hall, roster, tabs
from .shared_keeper import Gathering

NOTE = "rounds"
DRAWS = 300  # random seatings, of which the one with the fewest repeated meetings is taken

Places = tuple[str, ...]  # by seat, a pupil's id, or blank for the opponent

_lock = RLock()


class Finish(Struct, frozen=True):
    """One pupil's, in one match."""

    player: str
    points: float  # one for each other seat that they have beaten, and a half for each that they have tied with
    won: bool


class Contest(Struct, frozen=True):
    name: str
    options: dict[str, Any]
    opponent: str
    hints: bool
    round: int = 0
    seed: int = 0  # of this round
    tables: tuple[str, ...] = ()  # of this round; none once the contest has been finished
    finishes: tuple[Finish, ...] = ()  # in the rounds before it
    seatings: tuple[Places, ...] = ()  # of every table so far

    @property
    def game(self) -> AnyGame:
        return read_game(self.name, self.options)


class Rank(Struct, frozen=True):
    place: int  # shared by those with the same points
    pupil: Player
    points: float
    played: int
    won: int


def contest() -> Contest | None:
    found: Contest | None = roster.CLASS.note(NOTE, Contest)
    return found


def _meetings(seatings: Sequence[Places]) -> Counter[tuple[str, str]]:
    return Counter(pair for places in seatings for pair in combinations(sorted(set(places)), 2))


def seating(pupils: Sequence[str], seats: int, earlier: Sequence[Places], rng: Random) -> list[Places]:
    """At as few tables as hold them all, evenly filled. Meeting the opponent counts as a meeting too."""
    count, met = ceil(len(pupils) / seats), _meetings(earlier)

    def draw() -> list[Places]:
        order = [*rng.sample(pupils, len(pupils)), *[""] * (count * seats - len(pupils))]
        return [tuple(order[table::count]) for table in range(count)]

    return min((draw() for _ in range(DRAWS)), key=lambda drawn: sum(met[pair] for pair in _meetings(drawn)))


def _finishes(held: Contest) -> tuple[Finish, ...]:
    """Of all the matches that are over."""
    found = list(held.finishes)
    for table, sitting in hall.tables():
        game, outcome = sitting.match.game, sitting.match.outcome
        if table.id not in held.tables or not outcome.over:
            continue
        for seat in replace(table.gathering, struck=()).as_played(sitting.match).taken:
            duels = (game.leaders((outcome.scores[seat], other)) for other in outcome.scores)
            points = sum(1 / len(best) for best in duels if 0 in best) - 0.5  # less the tie with themselves
            won = seat in outcome.winners and len(outcome.winners) < game.seats
            found.append(Finish(table.gathering.places[seat], points, won))
    return tuple(found)


def standings() -> list[Rank]:
    """The pupils who have finished a match, the best first."""
    held = contest()
    finishes = _finishes(held) if held else ()
    own = {pupil: [each for each in finishes if each.player == pupil.id] for pupil in roster.pupils()}
    points = {pupil: sum(each.points for each in theirs) for pupil, theirs in own.items() if theirs}
    return [
        Rank(
            1 + sum(other > mine for other in points.values()),
            pupil,
            mine,
            len(own[pupil]),
            sum(each.won for each in own[pupil]),
        )
        for pupil, mine in sorted(points.items(), key=lambda line: (-line[1], line[0].name.casefold()))
    ]


def unseated(held: Contest) -> list[Player]:
    """The connected pupils who have no table in this round."""
    seated = {player for table, _ in hall.tables() if table.id in held.tables for player in table.gathering.places}
    online = tabs.online()
    return [pupil for pupil in roster.pupils() if pupil.id in online and pupil.id not in seated]


def _keep(held: Contest) -> None:
    """Any other table of the class is closed."""
    roster.CLASS.set_note(NOTE, msgspec.to_builtins(held))
    for table, _ in hall.tables():
        if not table.gathering.host and table.id not in held.tables:
            table.close()


def _seat(held: Contest) -> None:
    if not (pupils := [pupil.id for pupil in unseated(held)]):
        raise Refusal("nobody_here")
    seatings = seating(pupils, held.game.seats, held.seatings, Random())
    tables = [hall.add(Gathering("", held.opponent, held.hints, places), held.game, held.seed) for places in seatings]
    _keep(replace(held, tables=(*held.tables, *(table.id for table in tables)), seatings=(*held.seatings, *seatings)))
    for table in tables:
        table.start()
        tabs.summon(filter(None, table.gathering.places), "play", table=table.id)


def _after_round(held: Contest) -> Contest:
    """Matches that are still going on give no points."""
    return replace(held, round=held.round + 1, seed=secrets.randbits(53), tables=(), finishes=_finishes(held))


def begin(game: AnyGame, opponent: str, *, hints: bool) -> None:
    """Seat the pupils who are connected, and send them to their tables. The standings start afresh."""
    with _lock:
        if not ((held := contest()) and held.tables):
            _seat(_after_round(Contest(game.name, msgspec.to_builtins(game), opponent, hints)))


def seat_latecomers() -> None:
    """At further tables, with this round's deals."""
    with _lock:
        if (held := contest()) and held.tables and unseated(held):
            _seat(held)


def next_round(after: int) -> Receipt:
    with _lock:
        if not (held := contest()) or held.round != after:
            return "stale"
        _seat(_after_round(held))
        return "done"


def finish() -> None:
    """Close the tables. The standings stay until the class is seated again."""
    with _lock:
        if (held := contest()) and held.tables:
            _keep(_after_round(held))
