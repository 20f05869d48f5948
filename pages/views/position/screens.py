"""The page's two tables: the position with the coach's advice, and the game played on from it."""

import secrets
from collections.abc import Callable
from functools import partial
from random import Random
from typing import Any

from htpy import Node

from engine.boards.painter import AnyPainter
from engine.game import Deal, View
from engine.match import Match
from engine.sandbox.editor import Setup
from engine.store.rows import new_id
from engine.tables.keepers import UnsavedKeeper
from engine.tables.match_table import MatchTable, Snapshot, on_sitting
from engine.tables.sitting import PERSON, Seats, Sitting
from engine.variants import variant_of
from pages.app.session import Visit
from pages.widgets import seat_names
from pages.widgets.table import choosing, frames, hints
from pages.widgets.table.controls import Controls, prompt
from pages.widgets.table.display import Display
from pages.widgets.table.match_screen import MatchScreen
from pages.widgets.table.screen import Screen


def sitting_at(setup: Setup, seed: int) -> Sitting:
    """You against the strongest opponents, whose hidden hands are dealt from the cards that you have not seen."""
    game, variant = setup.game, variant_of(setup.game)
    editor = variant.sandbox.editor(game)
    number = editor.deal_number(setup.values)
    unknown_deals = (Deal((), ()),) * number
    match = Match(game, editor.dealt(setup.values, Random(seed)), unknown_deals, number)
    return Sitting(match, Seats((PERSON, *[variant.strongest] * (game.seats - 1)), seed))


class PlayOnScreen(MatchScreen):
    """Its match has no beginning, so it could not be replayed, and is saved nowhere."""

    kind = "position"

    def __init__(self, here: Visit, setup: Setup, go_back: Callable[[], object]) -> None:
        super().__init__(here, MatchTable(UnsavedKeeper()))
        self.setup, self._go_back = setup, go_back
        self._editor = variant_of(setup.game).sandbox.editor(setup.game)
        self._hinted = ""  # the decision for which the advice shows
        self.table.seat(sitting_at(setup, secrets.randbits(53)))

    def painter(self, snapshot: Snapshot) -> AnyPainter:
        return seat_names.for_example(self.here, snapshot.game)

    def opening(self, snapshot: Snapshot) -> str:
        is_first = snapshot.deal == self._editor.deal_number(self.setup.values)
        return self.here.t("position.playing_on") if is_first else super().opening(snapshot)

    def sums(self, painter: AnyPainter, board: Any) -> Node:
        return (frames.breakdown if self._editor.can_break_down(self.setup.values) else frames.totals)(painter, board)

    def ways_on(self, controls: Controls, snapshot: Snapshot) -> list[Node]:
        return [controls.tool("done", self.here.t("position.back"), self._go_back, "primary")]

    def compose(self, controls: Controls) -> Display:
        t, snapshot = self.here.t, self.snapshot()
        display = self.live(controls, self.painter(snapshot), snapshot)
        view = snapshot.view
        hint = undo = None
        if view and view.choices and not (self.between_deals(snapshot) or (display.rows and self._rows.is_midway)):
            hint = partial(setattr, self, "_hinted", display.decision)
            if self._hinted == display.decision:
                display.side = [hints.advise(self, display, controls, view)]
                self.rest()
        if snapshot.can_undo:
            undo = partial(self.guest.amend, 0, snapshot.decision, on_sitting(Sitting.undo))
        display.tools = [
            controls.tool("undo", t("play.undo"), undo),
            controls.tool("hint", t("play.hint"), hint),
            controls.tool("position", t("position.back"), self._go_back),
        ]
        return display


class AdviceScreen(Screen):
    """It shows one position at a time, and of that only your own view. Playing a card begins a game from there."""

    kind = "position"

    def __init__(self, here: Visit, setup: Setup) -> None:
        super().__init__(here)
        self.game: PlayOnScreen | None = None  # the latest; it outlasts a change of position
        self.playing = False  # whether the page shows that game instead
        self._take_up(setup)

    def _take_up(self, setup: Setup) -> None:
        self.setup, self._name, self.playing = setup, new_id()[:8], False
        self.view: View[Any] = sitting_at(setup, 0).match.view(0)

    def turn_to(self, setup: Setup) -> None:
        with self.lock:
            if setup != self.setup:
                self._take_up(setup)

    def _play_on(self, card: str) -> None:
        if not self.playing:  # or else it is a second tap
            self.game = PlayOnScreen(self.here, self.setup, partial(self._show_game, False))
            self.game.draw()  # so that the first turn is played out
            self.game.guest.submit(0, self.game.snapshot().decision, card)
            self._show_game(True)

    def _show_game(self, playing: bool) -> None:
        self.playing = playing
        for screen in filter(None, (self, self.game)):
            screen.refresh_page()

    def compose(self, controls: Controls) -> Display:
        t, view = self.here.t, self.view
        painter = seat_names.for_example(self.here, self.setup.game)
        display = Display(
            self._name, painter, view.board, self._name, [], look_first=bool(self.here.comfort.look_first)
        )
        choosing.hand(display, controls, view, self._play_on)
        display.previews = choosing.previews(display.painter, view)
        display.side = [hints.advise(self, display, controls, view)]
        display.ask = [prompt(t("position.play_on"))]
        if self.game:
            display.tools = [controls.tool("resume", t("play.back"), partial(self._show_game, True))]
        return display
