"""The course on Card Race."""

from random import Random

from ...cards import ACE, KING
from ...games.race import KEPT, PickedUp, Race, Ran, Stood
from ..course import Course, Rule, Step
from ..draws import clashes
from ..goals import BEST_LEAD, HOLD_PIP, RUN_FAR, WIN, run_exactly
from ..positions import track
from ..questions.clash import who_runs, your_place
from ..questions.common import cards_held, who_wins
from ..scene import YOU, Run, Scene
from ..tasks import Play, Predict

FINISH = Race().track

CHAPTERS = {
    "running": [
        Step("first_run", "difference", track("?", "4"), Play(RUN_FAR)),
        Step("queen_seven", "difference", track("Q", "7"), Predict(who_runs)),
        Step("exactly", "difference", track("?", "8", pawns=(12, 14), round=2), Play(run_exactly(3))),
        Step("low_ace", "difference", track("A", "6", pawns=(15, 14), round=2), Predict(who_runs)),
    ],
    "ties": [
        Step("block", "tie", track("?", "J", ("2 4 6 9 J", "A 3 7 8"), pawns=(18, 16), round=2), Play(HOLD_PIP)),
        Step("no_bonus", "tie", track("5 9", "5 6", pawns=(18, 16), round=2), Predict(who_runs)),
    ],
    "pick_up": [
        # Starting with three cards in hand, this scene is past the pick-up: it shows the race without that rule.
        Step(
            "all_thirteen",
            "difference",
            track("? ? ?", "9 J 7", ("2 4 6", ""), pawns=(24, 9)),
            Play(BEST_LEAD),
            what_if=True,
        ),
        Step("three_left", "pick_up", track("8", "5", ("2 4 6", "7 9 J"), pawns=(21, 9)), Predict(cards_held)),
        Step("leave_low", "pick_up", track("? ?", "6 9", ("A 3 5 10 Q", "2 4 K"), pawns=(15, 12)), Play(BEST_LEAD)),
    ],
    "finish": [
        Step("sprint", "finish", track("?", "4", ("3 6 8 9 Q", "2 7 10 K"), pawns=(35, 38), round=2), Play(WIN)),
        Step("overshoot", "last_place", track("10", "3", pawns=(37, 31), round=3), Predict(your_place)),
        Step("ending", "finish", track("? ?", "J 3", ("2 4 6 9 Q", "A 5 7"), pawns=(31, 36), round=2), Play(WIN)),
    ],
    "secret": [
        Step("never_trail", "tie", track("?", "!"), Play(BEST_LEAD)),
        Step(
            "standstill", "standstill", track("4", "4", ("A 2 3", "A 2 3"), pawns=(17, 22), round=2), Predict(who_wins)
        ),
        Step("giant_killer", "ace", track("?", "K", ace_beats_king=True), Play(RUN_FAR)),
    ],
}


def _draw(rng: Random, pattern: str, held: int | None = None, start: int = 5) -> Scene:
    pawns = rng.randint(start, start + 9), rng.randint(start, start + 9)
    return track(*clashes(rng, pattern, held), pawns=pawns, round=2)


def _all_tied(rng: Random) -> Scene:
    yours, pips, (hand, _) = clashes(rng, "=", KEPT + 1)
    return track(yours, pips, (hand, hand), pawns=(rng.randint(18, 22), rng.randint(18, 22)), round=2)


def _ace_and_king(rng: Random) -> Scene:
    yours, pips = rng.sample((ACE, KING), 2)
    return track([yours], [pips], ace_beats_king=True, pawns=(rng.randint(5, 20), rng.randint(5, 20)), round=2)


def _overshoots(run: Run) -> bool:
    return any(dash.seat == YOU and run.before(dash).pawns[YOU] + dash.places > FINISH for dash in run.all(Ran))


def _upset(run: Run) -> bool:
    return any(dash.cards[dash.seat] == ACE for dash in run.all(Ran))


RULES = [
    Rule("difference", lambda run: run.all(Ran), lambda rng: _draw(rng, "x"), Predict(who_runs)),
    Rule("tie", lambda run: run.all(Stood), lambda rng: _draw(rng, "=x"), Predict(who_runs)),
    Rule("pick_up", lambda run: run.all(PickedUp), lambda rng: _draw(rng, "x", KEPT + 1), Predict(cards_held)),
    Rule("finish", lambda run: FINISH in run.board.pawns, lambda rng: _draw(rng, "x", start=30), Predict(who_wins)),
    Rule("last_place", _overshoots, lambda rng: _draw(rng, "x", start=30), Predict(your_place)),
    Rule("standstill", lambda run: run.outcome.over and not run.board.moved, _all_tied, Predict(who_wins)),
    Rule("ace", _upset, _ace_and_king, Predict(who_runs)),
]

SLIPS = {
    "difference": "higher_runs ace_low whole_card one_step",
    "tie": "tie_stands no_bonus not_a_tie",
    "pick_up": "picked_up all_thirteen",
    "finish": "too_few not_shared finish no_exact no_bounce",
    "last_place": "past_finish no_exact no_bounce",
    "standstill": "too_few shared not_shared standstill",
    "ace": "ace_wins",
}

COURSE = Course("race", CHAPTERS, RULES, SLIPS)
