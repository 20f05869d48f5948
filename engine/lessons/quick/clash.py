"""The quick starts of Card Football and Card Race."""

from ...games.football import Football, HalfTime, Kicked, Tied
from ...games.race import Race, Stood
from ..course import Step
from ..goals import SAVE, SCORE, WIN
from ..positions import pitch, track
from ..questions.clash import ball_lands, who_runs
from ..tasks import Play, Predict
from .start import QuickStart, line

NOTICE = 2  # clashes before a hand ends, at which what follows is told

FOOTBALL = QuickStart(
    "football",
    [
        Step("score", "goal kick_off", pitch("?", "7", ("3 5 9", "2 4"), ball=2), Play(SCORE)),
        Step("save", "kick", pitch("?", "J", ("A 10 Q", "2 6"), ball=-2), Play(SAVE)),
        Step("one_place", "kick", pitch("K", "2", ball=-1), Predict(ball_lands)),
        Step("attack", "spent", pitch("? ?", "4 J", ("2 6 Q", "8"), ball=1), Play(SCORE)),
    ],
    Football(),
    [
        line("tie bonus", "bonus", lambda game, event: isinstance(event, Tied)),
        line("bonus_gone", "bonus_gone", lambda game, event: isinstance(event, Kicked) and event.bonus),
        line("half_time", "half_time", lambda game, event: len(event.board.hands[0]) <= NOTICE),
        line("full_time", "full_time", lambda game, event: isinstance(event, HalfTime)),
    ],
)

RACE = QuickStart(
    "race",
    [
        Step("finish", "finish last_place", track("?", "4", ("2 3 6 9 10", "5 7 8 J"), pawns=(35, 38)), Play(WIN)),
        Step("low_ace", "difference", track("A", "Q", pawns=(15, 9)), Predict(who_runs)),
        Step("last_dash", "spent", track("? ?", "10 3", ("A 2 4 5 9 Q", "6 7 8 J"), pawns=(31, 36)), Play(WIN)),
    ],
    Race(track=20),
    [
        line("tie", "stood", lambda game, event: isinstance(event, Stood)),
        line("pick_up", "pick_up", lambda game, event: event.board.countdown <= NOTICE),
        line("standstill", "standstill", lambda game, event: event.board.countdown <= NOTICE and not event.board.moved),
    ],
)
