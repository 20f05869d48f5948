"""Sixth Card Takes, and Red and Black Circle with and without matchsticks."""

from msgspec.structs import replace

from ..bots.partner import Scale
from ..bots.simple import GREEDY, RANDOM
from ..games.circle import Circle
from ..games.rows import Rows
from ..lessons.courses import circle, matchsticks, rows
from ..sandbox import examples
from ..sandbox.experiment import Sandbox
from ..sandbox.rows import TableEditor
from .variant import Experts, HeadStart, Variant


def row_experts() -> Experts:
    from ..bots.rows import CLUMSY, FLAT, MASTER, warm_up, warm_up_for, warm_up_guessing
    from ..coach.rows import RowsCoach

    scale = Scale(((0, CLUMSY), (0.3, RANDOM), (0.7, FLAT), (1, MASTER)))
    head_start = HeadStart(warm_up_for, warm_up_guessing)
    return Experts({"flat": FLAT, "master": MASTER}, RowsCoach(), warm_up, scale, head_start)


ROWS = Variant(
    name="rows",
    game=Rows(),
    first_game=Rows(deals=1),
    quick_bots={"random": RANDOM, "greedy": GREEDY},
    experts=row_experts,
    ladder=("random", "greedy", "flat", "master"),
    stars={"random": 1, "greedy": 3, "flat": 3, "master": 4},
    course=rows.COURSE,
    sandbox=Sandbox(TableEditor, examples.ROWS),
)
CIRCLE = replace(
    ROWS,
    name="circle",
    game=Circle(),
    first_game=Circle(),
    fixed=("matchsticks",),
    stars={"random": 1, "greedy": 2, "flat": 4, "master": 4},
    course=circle.COURSE,
    sandbox=Sandbox(TableEditor, examples.CIRCLE),
)
MATCHSTICKS = replace(
    CIRCLE,
    name="matchsticks",
    game=Circle(matchsticks=True),
    first_game=Circle(matchsticks=True),
    stars={"random": 1, "greedy": 3, "flat": 4, "master": 5},
    course=matchsticks.COURSE,
    sandbox=Sandbox(TableEditor, examples.MATCHSTICKS),
)
