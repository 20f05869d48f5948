"""The course on Card Football."""

from random import Random

from ...games.football import GOAL, HalfTime, Kicked, Scored, Tied
from ..course import Course, Rule, Step
from ..draws import clashes
from ..goals import SAVE, SCORE, WIN, ball_to, goals_by
from ..positions import pitch
from ..questions.clash import ball_lands, ball_waits, next_kick, your_goals
from ..questions.common import cards_held, who_wins
from ..scene import YOU, Run, Scene
from ..tasks import Play, Predict

CHAPTERS = {
    "kick": [
        Step("first_kick", "kick", pitch("?", "7"), Play(ball_to(1))),
        Step("big_win", "kick", pitch("K", "2", ball=-1), Predict(ball_lands)),
        Step("count_cards", "spent", pitch("?", "!", ("2 6 9 J", "3 4 8 10"), ball=-2), Play(ball_to(-1))),
    ],
    "goals": [
        Step("first_goal", "goal spent", pitch("? ?", "8 J", ("3 6 9 Q", "2 5"), ball=1), Play(SCORE)),
        Step("kick_off", "kick_off", pitch("5", "9", ("2 7 10 K", "A 4 6 Q"), ball=-2), Predict(ball_waits)),
        Step("play_on", "spent", pitch("Q", "4", ("A 3 6 8 9", "2 5 7 J K"), ball=2), Predict(cards_held)),
    ],
    "ties": [
        Step("block", "tie", pitch("?", "Q", ("3 7 10 Q", "2 5 8"), ball=-2), Play(SAVE)),
        Step("pips_bonus", "bonus", pitch("6 3", "6 10", ball=1), Predict(ball_lands)),
        Step("two_ties", "bonus goal", pitch("? ? ?", "K Q 4", ("3 7 9 Q K", "2 8")), Play(SCORE)),
        Step("bonus_used", "bonus_gone", pitch("4 9", "4 2", ball=-1), Predict(next_kick)),
        Step("thunderbolt", "goal", pitch("8 5 J", "8 5 3", ball=2), Predict(your_goals)),
    ],
    "whistle": [
        Step("half_time", "half_time", pitch("9", "4", ("", ""), ball=1), Predict(ball_waits)),
        Step("last_ties", "half_time bonus_gone", pitch("5 10", "5 10", ("", ""), ball=-1), Predict(next_kick)),
        Step("full_time", "full_time", pitch("K", "3", ("", ""), ball=1, half=2, goals=(2, 2)), Predict(who_wins)),
        Step(
            "ending",
            "full_time",
            pitch("? ? ? ?", "K 9 6 J", ("2 7 10 Q", ""), ball=1, half=2, goals=(1, 1)),
            Play(WIN),
        ),
    ],
}


def _draw(rng: Random, pattern: str, held: int | None = None, half: int = 1) -> Scene:
    goals = rng.randint(0, 2), rng.randint(0, 2)
    return pitch(*clashes(rng, pattern, held), ball=rng.randint(1 - GOAL, GOAL - 1), goals=goals, half=half)


def _bonus_kick(run: Run) -> bool:
    return any(kick.bonus for kick in run.all(Kicked))


def _bonus_gone(run: Run) -> bool:
    return bool(run.start.board.bonus or run.all(Tied)) and not run.board.bonus


RULES = [
    Rule("kick", lambda run: run.all(Kicked), lambda rng: _draw(rng, "x"), Predict(ball_lands)),
    Rule("spent", lambda run: not run.all(HalfTime), lambda rng: _draw(rng, "xx"), Predict(cards_held)),
    Rule("goal", lambda run: goals_by(run, YOU), lambda rng: _draw(rng, "=x"), Predict(your_goals)),
    Rule("kick_off", lambda run: run.all(Scored), lambda rng: _draw(rng, "x"), Predict(ball_waits)),
    Rule("tie", lambda run: run.all(Tied), lambda rng: _draw(rng, "="), Predict(ball_waits)),
    Rule("bonus", _bonus_kick, lambda rng: _draw(rng, rng.choice(("=x", "==x"))), Predict(ball_lands)),
    Rule(
        "bonus_gone",
        _bonus_gone,
        lambda rng: _draw(rng, rng.choice(("=x", "==x"))),
        Predict(next_kick),
    ),
    Rule("half_time", lambda run: run.all(HalfTime), lambda rng: _draw(rng, "x", held=1), Predict(cards_held)),
    Rule("full_time", lambda run: run.outcome.over, lambda rng: _draw(rng, "x", held=1, half=2), Predict(who_wins)),
]

SLIPS = {
    "kick": "wrong_way ball_moves one_place",
    "spent": "spent one_each no_pick_up",
    "goal": "one_goal goal_counts",
    "kick_off": "kick_off",
    "tie": "tie_stays",
    "bonus": "bonus_short bonus_long",
    "bonus_gone": "bonus_used",
    "half_time": "picked_up all_thirteen",
    "full_time": "too_few shared not_shared full_time",
}

COURSE = Course("football", CHAPTERS, RULES, SLIPS)
