"""A puzzle's table: count its gap, choose a move, and deal it again and again."""

import secrets
from functools import partial
from statistics import fmean
from typing import Any

from htpy import b, p, span

from engine import notation
from engine.boards.painter import AnyPainter
from engine.game import Event, Lay, Move
from engine.games.table import Collected
from engine.lessons.scene import YOU
from engine.match import Match
from engine.strategy import dealing
from engine.strategy.dealing import LongRun
from engine.strategy.puzzles import Puzzle, gap_below
from engine.tables.sitting import PERSON, Seats
from engine.workers import PROMPT
from pages.app.session import Visit
from pages.views.strategy.gap_count import GapCount
from pages.views.strategy.puzzle_words import measure, move_name, written
from pages.widgets import seat_names
from pages.widgets.table import choosing, frames
from pages.widgets.table.controls import Controls, prompt
from pages.widgets.table.display import Display
from pages.widgets.table.screen import Screen

MANY = 100  # deals at one press

Tallies = dict[Move, tuple[float, ...]]  # the results of each move's deals; the move in hand comes last


def _highlights(puzzle: Puzzle, match: Match) -> list[Event[Any]]:
    """Of a turn, all until your card is placed. Of a whole deal, your own doings and every row that is collected."""
    events = [event for step in match.steps for event in step.events]
    own = [event for event in events if getattr(event, "seat", None) == YOU]
    if puzzle.by_risk:
        return events[: events.index(own[-1]) + 1]
    return [event for event in events if event in own or isinstance(event, Collected)]


class PuzzleScreen(Screen):
    kind = "puzzle"

    def __init__(self, here: Visit, puzzle: Puzzle) -> None:
        super().__init__(here)
        self.puzzle, self._seed = puzzle, secrets.randbits(53)
        self.tallies: Tallies = {}
        self.long_run: LongRun | None = None  # the page has it worked out
        self._count = None if puzzle.counted is None else GapCount(puzzle, puzzle.counted)
        self._shown: Match | None = None  # the latest deal, unless it was one of many

    def _add(self, move: Move, results: tuple[float, ...]) -> None:
        others = {each: tally for each, tally in self.tallies.items() if each != move}
        self.tallies = others | {move: self.tallies.get(move, ()) + results}
        self.refresh_page()

    def _deal_one(self, move: Move) -> None:
        self._shown = dealing.deal(self.puzzle, move, self._seed, self._dealt)
        self._add(move, (dealing.result(self.puzzle, self._shown),))

    def _deal_many(self, move: Move) -> None:
        numbers, self._shown = range(self._dealt, self._dealt + MANY), None
        self._add(move, PROMPT.run(dealing.results, self.puzzle, move, self._seed, numbers))

    def _choose(self, word: str) -> None:
        move = notation.read_move(self.puzzle.game, word)
        assert move is not None
        self._deal_one(move)

    @property
    def _dealt(self) -> int:
        return sum(map(len, self.tallies.values()))

    def _say(self, key: str, **facts: Any) -> str:
        return self.here.t(f"strategy.rows.{key}", **facts)

    def _outcome(self, move: Move) -> str:
        """What the latest press brought."""
        puzzle, t, tally = self.puzzle, self.here.t, self.tallies[move]
        if self._shown is None:
            return self._say(f"{measure(puzzle)}.many", deals=MANY, average=written(t, puzzle, fmean(tally[-MANY:])))
        if not (puzzle.by_risk and isinstance(move, int)):
            return self._say(f"{measure(puzzle)}.single", n=tally[-1])
        slipped = sum(play.card in gap_below(puzzle, move).fitting for play in self._shown.board.plays)
        return self._say("risk.collected" if tally[-1] else "risk.safe", n=slipped)

    def _frames(self, painter: AnyPainter, move: Move | None) -> list[frames.Frame]:
        """A deal is played out, and then the puzzle is back for the next one."""
        if move is None:
            words = self._count.praise(painter.t) if self._count else self._say("opening")
        else:
            words = self._outcome(move)
        events = _highlights(self.puzzle, self._shown) if self._shown else []
        scores = not self.puzzle.by_risk
        rest = frames.still(painter, self.puzzle.view.board, words, scores=scores)
        return [*frames.of_events(painter, events, scores=scores), rest]

    def _offer_moves(self, display: Display, controls: Controls, latest: Move | None) -> None:
        """While a deal is played out, the cards that it spends fade in the hand."""
        painter, view = display.painter, self.puzzle.view
        spent = {play.card for play in self._shown.board.plays} if self._shown else set()

        def look(card: int) -> str:
            return " ".join(name for name, holds in (("picked", card == latest), ("dealt", card in spent)) if holds)

        choosing.hand(display, controls, view, self._choose, look=look)
        for lay in view.choices:
            if isinstance(lay, Lay) and lay.head is not None:
                word, label = str(notation.write_move(painter.game, lay)), painter.row_label(view.board, lay.head)
                display.rows.append(
                    controls.row(display.frames[-1], lay.head, word, label, partial(self._deal_one, lay))
                )
        display.ask = [prompt(painter.t("play.lay.both" if display.rows else "play.ask.card"))]

    def _show_tally(self, display: Display, move: Move) -> None:
        puzzle, t, tally = self.puzzle, self.here.t, self.tallies[move]
        facts = {"move": move_name(t, puzzle, move), "n": len(tally), "total": sum(tally)}
        so_far = self._say(f"{measure(puzzle)}.tally", average=written(t, puzzle, fmean(tally)), **facts)
        figure = written(t, puzzle, self.long_run.figures[move]) if self.long_run else "…"
        display.ask = [p(".tally")[b[so_far], " ", span[self._say("long_run", figure=figure)]]]

    def compose(self, controls: Controls) -> Display:
        puzzle = self.puzzle
        seats = Seats((PERSON, *["random"] * (puzzle.game.seats - 1)), self._seed)
        painter = seat_names.for_seats(self.here, puzzle.game, seats)
        if self._count and not self._count.is_right:
            return self._count.display(painter, controls)

        move, name = next(reversed(self.tallies), None), f"{self._seed}-{self._dealt}"
        display = Display(name, painter, puzzle.view.board, name, self._frames(painter, move))
        self._offer_moves(display, controls, move)
        if move is not None:
            self._show_tally(display, move)
        for tool, work in (("again", self._deal_one), ("many", self._deal_many)):
            press = None if move is None else partial(work, move)
            display.choices.append(controls.tool(tool, self._say(tool, deals=MANY), press, repeats=True))
        return display
