"""What a learner can be asked to bring about. A goal only reads a run, so every way of meeting it counts."""

from collections.abc import Callable
from typing import Any, Literal

from msgspec import Struct

from ..games.football import Kicked, Scored
from ..games.race import Ran
from ..games.table import Collected, Joined, Pile
from ..text.catalogue import Phrase, phrase
from ..text.narration import points, working
from .scene import PIP, YOU, Run


class Goal(Struct, frozen=True):
    read: Callable[[Run], float]
    aim: float | Literal["most", "least"]
    miss: Callable[[Run, Any, Any], Phrase]  # from the run, what it reached, and what could be reached

    def merit(self, run: Run) -> float:
        value = self.read(run)
        if isinstance(self.aim, str):
            return value if self.aim == "most" else -value
        return -abs(value - self.aim)


def _says(key: str, name: Callable[[Any], Any] = lambda value: value) -> Callable[[Run, Any, Any], Phrase]:
    return lambda run, got, best: phrase(f"lessons.miss.{key}", got=name(got), best=name(best))


def kicked_to(run: Run) -> int:
    """Where the last kick took the ball, before any restart."""
    kicks = run.all(Kicked)
    ball: int = kicks[-1].board.ball if kicks else run.start.board.ball
    return ball


def goals_by(run: Run, seat: int) -> int:
    return sum(goal.seat == seat for goal in run.all(Scored))


def placing(run: Run, seat: int = YOU) -> Joined | Collected:
    """What became of a seat's last card."""
    return [event for event in run.events if isinstance(event, Joined | Collected) and event.seat == seat][-1]


def hauls(run: Run, seat: int = YOU) -> list[Collected]:
    return [haul for haul in run.all(Collected) if haul.seat == seat]


def written_sum(pile: Pile) -> Phrase | str:
    """A deal's sum, if any half of a match comes into it."""
    halves = pile.heads or pile.sticks or pile.own_head or pile.own_stick
    return phrase("lessons.sum", working=working(pile), score=pile.score) if halves else ""


def _ran(run: Run, seat: int) -> int:
    return sum(dash.places for dash in run.all(Ran) if dash.seat == seat)


def _haul(run: Run) -> int:
    return sum(haul.points for haul in hauls(run))


def _not_won(run: Run, got: float, best: float) -> Phrase:
    winners = run.outcome.winners
    if len(winners) != 1:
        return phrase("lessons.miss.draw" if winners else "lessons.miss.not_over")
    return phrase("lessons.miss.lost", name=run.start.cast.names[winners[0]])


def _gap(lead: int) -> Phrase:
    return phrase("lessons.gap." + ("ahead" if lead > 0 else "behind" if lead else "level"), n=abs(lead))


def _low_score(run: Run, got: float, best: float) -> Phrase:
    return phrase("lessons.miss.score", got=got, best=best, total=written_sum(run.board.piles[YOU]))


def ball_to(ball: int) -> Goal:
    return Goal(kicked_to, ball, _says("ball", lambda ball: phrase(f"lessons.in_place.{ball}")))


def run_exactly(places: int) -> Goal:
    return Goal(lambda run: _ran(run, YOU), places, _says("run"))


def join(row: int) -> Goal:
    """Rows count from 1 here, as on the board."""
    return Goal(lambda run: placing(run).row + 1 if run.all(Joined) else 0, row, _not_joined)


def _not_joined(run: Run, got: int, best: int) -> Phrase:
    return phrase("lessons.miss.row" if got else "lessons.miss.no_row", got=got, best=best)


WIN = Goal(lambda run: run.outcome.winners == (YOU,), 1, _not_won)
SCORE = Goal(lambda run: goals_by(run, YOU), 1, _says("no_goal"))
SAVE = Goal(lambda run: goals_by(run, PIP), 0, _says("conceded"))
RUN_FAR = Goal(lambda run: _ran(run, YOU), "most", _says("run_far"))
HOLD_PIP = Goal(lambda run: _ran(run, PIP), 0, _says("pip_ran"))
BEST_LEAD = Goal(lambda run: run.board.pawns[YOU] - run.board.pawns[PIP], "most", _says("lead", _gap))
BE_SIXTH = Goal(lambda run: any(haul.sixth for haul in hauls(run)), 1, _says("not_sixth"))
STAY_SAFE = Goal(lambda run: len(hauls(run)), 0, _says("collected"))
PIP_COLLECTS = Goal(lambda run: len(hauls(run, PIP)), 1, _says("pip_safe"))
FEWEST_POINTS = Goal(_haul, "least", _says("fewest", lambda n: points(n, signed=False)))
MOST_POINTS = Goal(_haul, "most", _says("most", lambda n: points(n, signed=True)))
SINK_PIP = Goal(lambda run: run.outcome.scores[PIP], "least", _says("pips_score"))
BEST_SCORE = Goal(lambda run: run.outcome.scores[YOU], "most", _low_score)
