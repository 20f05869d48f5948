"""How to tell from a run's events that a rule of the row games was at work."""

from msgspec.structs import replace

from ..games.rows import TOO_LOW, row_for
from ..games.table import Collected, DealOver, Joined, Shown, TooLow
from .goals import hauls, placing
from .questions.rows import rules_of
from .scene import YOU, Run, begin


def joins(run: Run) -> bool:
    return any(joined.seat == YOU and joined.card > joined.end for joined in run.all(Joined))


def sixth(run: Run) -> bool:
    return any(haul.sixth for haul in hauls(run))


def too_low(run: Run) -> bool:
    return any(event.seat == YOU for event in run.all(TooLow))


def at_once(run: Run) -> bool:
    """The cards are not placed in the order of the seats."""
    orders = ([play.seat for play in shown.board.waiting] for shown in run.all(Shown))
    return any(order != sorted(order) for order in orders)


def changed_table(run: Run) -> bool:
    """The first card restarts a row, and so the last card goes to another row than it was heading for."""
    first, *_, last = (placing(run, play.seat) for play in run.board.plays)
    heading = row_for(last.card, run.start.board.ends, wrap=False)
    return isinstance(first, Collected) and heading not in (last.row, TOO_LOW)


def turn_matters(run: Run) -> bool:
    """One player collects, and with the same cards shown at once it would have been another."""
    start = run.start
    if not all(start.scripts) or start.board.turn is None:
        return False
    state = replace(start.state, table=replace(start.board, turn=None))
    together = begin(replace(start, game=replace(start.game, in_turn=False), state=state))
    here, there = ([haul.seat for haul in way.all(Collected)] for way in (run, together))
    return len(here) == 1 and here != there


def no_row_chosen(run: Run) -> bool:
    return not run.all(TooLow)


def clear_choice(run: Run) -> bool:
    """Just one row is chosen, and no other was as cheap."""
    game, chosen = rules_of(run), run.all(TooLow)
    totals = [game.total(row.cards) for row in run.start.board.rows]
    return len(chosen) == 1 and totals.count(min(totals)) == 1


def deal_ends(run: Run) -> bool:
    return bool(run.all(DealOver))


def fresh_deal(run: Run) -> bool:
    return all(len(row.cards) == 1 for row in run.start.board.rows)
