"""Questions about the pitch and the track."""

from ...games.football import GOAL, HalfTime, Kicked, Scored
from ...games.race import Ran, Stood
from ...text.catalogue import Phrase, phrase
from ..goals import goals_by, kicked_to
from ..scene import PIP, YOU, Run
from ..tasks import Option
from .common import answer, numbers, slip


def place(ball: int) -> Phrase:
    return phrase(f"lessons.place.{ball}")


def _why_not_there(run: Run, guess: int) -> Phrase:
    kicks = run.all(Kicked)
    if not kicks:
        return slip("tie_stays")
    kick = kicks[-1]
    moved = (guess - run.before(kick).ball) * (1 if kick.seat == YOU else -1)
    if moved < 0:
        return run.start.cast.about(kick.seat, "lessons.slip.wrong_way")
    if moved == 0:
        return slip("ball_moves")
    if kick.bonus:
        return slip("bonus_short" if moved <= kick.bonus else "bonus_long", n=kick.bonus, places=1 + kick.bonus)
    return slip("one_place")


def ball_lands(run: Run) -> list[Option]:
    places = range(-GOAL, GOAL + 1)
    return numbers(kicked_to(run), ((guess, _why_not_there(run, guess)) for guess in places), place)


def ball_waits(run: Run) -> list[Option]:
    """Where the ball lies when the next clash begins."""
    restart = slip("half_time") if run.all(HalfTime) else slip("kick_off") if run.all(Scored) else None
    places = range(-GOAL, GOAL + 1)
    return numbers(run.board.ball, ((guess, restart or _why_not_there(run, guess)) for guess in places), place)


def next_kick(run: Run) -> list[Option]:
    bonus = run.board.bonus
    why = slip("count_ties", n=bonus) if bonus else slip("bonus_lost" if run.all(HalfTime) else "bonus_used")
    return numbers(1 + bonus, ((guess, why) for guess in range(1, 5)), lambda n: answer("places", n=n))


def your_goals(run: Run) -> list[Option]:
    scored = goals_by(run, YOU)
    slips = ((guess, slip("one_goal" if guess > scored else "goal_counts")) for guess in range(4))
    return numbers(scored, slips, lambda n: answer("goals", n=n))


def who_runs(run: Run) -> list[Option]:
    """The last clash, as a lead: plus if the learner's pawn moves, minus if Pip's."""
    last = [event for event in run.events if isinstance(event, Ran | Stood)][-1]
    high, low = max(last.cards), min(last.cards)

    def label(lead: int) -> Phrase:
        if not lead:
            return answer("nobody_runs")
        return run.start.cast.about(YOU if lead > 0 else PIP, "lessons.answer.runs", n=abs(lead))

    if isinstance(last, Stood):
        return numbers(0, ((lead, slip("tie_stands")) for lead in (-high, -1, 1, high)), label)
    way = 1 if last.seat == YOU else -1
    upset = last.cards[last.seat] == low
    slips = [
        (-way * last.places, slip("ace_wins" if upset else "ace_low" if low == 1 else "higher_runs")),
        *([(way * (last.places + 1), slip("no_bonus"))] if run.all(Stood) else []),
        (way * high, slip("whole_card", high=high, low=low)),
        (way, slip("one_step", high=high, low=low)),
        (0, slip("not_a_tie")),
    ]
    return numbers(way * last.places, slips, label)


def your_place(run: Run) -> list[Option]:
    dash, start, finish = run.all(Ran)[-1], run.start.board.pawns[YOU], run.board.pawns[YOU]
    past = start + dash.places
    slips = [(past, slip("past_finish")), (start, slip("no_exact")), (2 * finish - past, slip("no_bounce"))]
    return numbers(finish, slips, lambda n: answer("number", n=n))
