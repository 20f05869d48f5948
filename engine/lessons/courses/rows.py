"""The course on Sixth Card Takes."""

from random import Random

from ...game import Take
from ...games.rows import LIMIT, Rows, penalty
from ...games.table import Pile
from .. import signs
from ..course import Course, Rule, Step
from ..draws import new_deal, rows, turn
from ..goals import BE_SIXTH, FEWEST_POINTS, PIP_COLLECTS, STAY_SAFE, WIN, join, placing
from ..positions import table
from ..questions.common import who_wins
from ..questions.rows import (
    hand_size,
    penalty_of,
    row_left,
    which_row,
    who_collects,
    your_haul,
    your_score,
)
from ..scene import PIP, Run, Scene
from ..tasks import Order, Play, Predict

ALONE = Rows(players=2, in_turn=True)  # the learner leads, and the scene stops before Pip's card
TWO, THREE, FOUR = (Rows(players=players) for players in (2, 3, 4))
IN_TURN = Rows(players=3, in_turn=True)
CROWDED = "7 18 | 31 34 38 42 | 63 | 81 90"

CHAPTERS = {
    "rows": [
        Step(
            "first_card",
            "deal closest",
            table(ALONE, "12 | 37 | 58 | 83", "?", hand="16 19 26 41 49 63 70 77 90 101"),
            Play(join(2)),
        ),
        Step("closest", "closest", table(ALONE, "31 44 | 62 | 48 57 | 9 20", "61"), Predict(which_row)),
    ],
    "sixth": [
        Step(
            "be_sixth",
            "sixth",
            table(ALONE, "4 9 13 17 | 21 24 28 32 36 | 52 61 | 78", "?", hand="43 64 75 86"),
            Play(BE_SIXTH),
        ),
        Step("new_row", "sixth", table(ALONE, "8 14 | 26 | 41 43 47 52 58 | 72 89", "63"), Predict(row_left)),
        Step(
            "safe_card",
            "sixth closest",
            table(ALONE, "3 8 14 19 23 | 61 64 68 72 79 | 31 36 42 47 | 49 51 52 54 57", "?", hand="26 29 48 59 81"),
            Play(STAY_SAFE),
        ),
    ],
    "points": [
        Step(
            "cheapest",
            "penalty",
            table(ALONE, "10 11 15 20 22 | 31 35 36 40 43 | 51 52 54 55 57 | 71 73 74 78 81", "?", hand="27 46 63 92"),
            Play(FEWEST_POINTS),
        ),
        Step(
            "double_digits",
            "penalty",
            table(ALONE, "5 10 11 | 30 33 35 | 55 | 81 88", "77"),
            Predict(penalty_of, blind=True),
        ),
        Step("add_up", "penalty sixth", table(ALONE, "6 17 | 44 45 48 50 55 | 73 | 91", "60"), Predict(your_haul)),
    ],
    "too_low": [
        Step("no_row", "too_low", table(ALONE, "18 26 | 41 | 53 67 | 80 84", "14"), Predict(which_row)),
        Step("pick_row", "too_low", table(ALONE, "55 | 60 66 | 21 23 28 | 85 90", "7"), Play(FEWEST_POINTS)),
        Step(
            "duck",
            "too_low",
            table(ALONE, "20 22 25 29 33 | 47 | 56 60 65 66 70 | 77 80 84 88 91", "?", hand="9 38 74 98"),
            Play(FEWEST_POINTS),
        ),
    ],
    "together": [
        Step("line_up", "lowest_first", table(FOUR, "11 | 29 | 50 | 76", "58", "83", "17", "52"), Order()),
        Step("squeezed", "lowest_first", table(THREE, CROWDED, "49", "45", "53"), Predict(who_collects)),
        Step(
            "rug_pull",
            "changed_table",
            table(TWO, "15 20 | 46 | 60 66 | 75 88", "48", "6", sides=[(PIP, Take(1))]),
            Predict(which_row),
        ),
        Step(
            "trap",
            "changed_table too_low",
            table(TWO, "12 16 21 27 30 | 43 | 64 | 82 87", "5", "47"),
            Play(PIP_COLLECTS),
        ),
        Step("one_by_one", "in_turn", table(IN_TURN, CROWDED, "49", "45", "53"), Predict(who_collects)),
    ],
    "ending": [
        Step(
            "last_card",
            "leftover",
            table(TWO, "9 | 22 25 30 | 58 61 | 86", "33", "64", last=True, piles=[Pile(points=6), Pile(points=9)]),
            Predict(your_score),
        ),
        Step(
            "sixty_six",
            "limit",
            table(THREE, "13 | 31 32 34 36 38 | 57 | 84", "59", "41", "89", last=True, totals=[40, 61, 28]),
            Predict(who_wins),
        ),
        Step(
            "ending",
            "limit lowest_first",
            table(
                THREE,
                "14 | 31 35 40 44 | 61 | 85 92",
                "? ?",
                "47 96",
                "63 17",
                hand="46 52",
                last=True,
                totals=[50, 45, 60],
                piles=[Pile(), Pile(), Pile(points=7)],
            ),
            Play(WIN),
        ),
    ],
}


def _shuffled(rng: Random, game: Rows, playing: int = 1) -> Scene:
    return turn(rng, game, playing, laid=rng.sample(rows(rng, game), game.row_count))


def _last_cards(rng: Random) -> Scene:
    return turn(rng, TWO, 2, last=True, piles=[Pile(points=rng.randint(3, 15)) for _ in range(2)])


def _near_limit(rng: Random) -> Scene:
    return turn(rng, THREE, 3, aimed=True, last=True, totals=[rng.randint(LIMIT - 12, LIMIT - 1) for _ in range(3)])


def _pip_first(rng: Random) -> Scene:
    scene = _shuffled(rng, TWO, 2)
    return table(TWO, scene.board.rows, *sorted(scene.scripts, reverse=True))


def _costly(run: Run) -> bool:
    return penalty(placing(run).card) > 1 or signs.sixth(run)


RULES = [
    Rule("deal", signs.fresh_deal, lambda rng: new_deal(rng, Rows(players=rng.randint(2, 6))), Predict(hand_size)),
    Rule("closest", signs.joins, lambda rng: _shuffled(rng, ALONE), Predict(which_row)),
    Rule("sixth", signs.sixth, lambda rng: turn(rng, ALONE, aimed=True), Predict(your_haul)),
    Rule("penalty", _costly, lambda rng: _shuffled(rng, ALONE), Predict(penalty_of, blind=True)),
    Rule("too_low", signs.too_low, lambda rng: _shuffled(rng, ALONE), Play(FEWEST_POINTS)),
    Rule("lowest_first", signs.at_once, lambda rng: _shuffled(rng, FOUR, 4), Order()),
    Rule("changed_table", signs.changed_table, _pip_first, Predict(which_row), signs.clear_choice),
    Rule(
        "in_turn",
        signs.turn_matters,
        lambda rng: turn(rng, IN_TURN, 3, aimed=True),
        Predict(who_collects),
        signs.no_row_chosen,
    ),
    Rule("leftover", signs.deal_ends, _last_cards, Predict(your_score), signs.no_row_chosen),
    Rule("limit", signs.deal_ends, _near_limit, Predict(who_wins), signs.no_row_chosen),
]

SLIPS = {
    "deal": "always_ten",
    "closest": "end_higher not_closest fits",
    "sixth": "own_card whole_row sixth_comes only_joined haul_counts",
    "penalty": "penalty not_one_each",
    "lowest_first": "waits",
    "changed_table": "end_changed",
    "in_turn": "only_joined",
    "leftover": "rows_left own_card_left",
    "limit": "too_many shared not_shared not_over limit",
}

COURSE = Course("rows", CHAPTERS, RULES, SLIPS)
