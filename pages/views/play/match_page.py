"""A match that fills the Play page: its tools, a look back at any turn, and the side panel."""

from abc import abstractmethod
from collections.abc import Callable, Collection
from functools import partial
from typing import Any

from htpy import Node, h1
from markupsafe import Markup

from engine.boards.painter import AnyPainter
from engine.game import View
from engine.tables.match_table import MatchTable, Snapshot, on_sitting
from engine.tables.service import Receipt
from engine.tables.sitting import Sitting
from engine.variants import variant_of
from pages.app.session import Visit
from pages.views.play import coach_notes
from pages.views.play.side_panel import DRAWERS, SidePanel, log, spent
from pages.widgets import seat_names
from pages.widgets.table import choosing, frames, hints
from pages.widgets.table.controls import Controls, Work, prompt
from pages.widgets.table.display import Display
from pages.widgets.table.match_screen import MatchScreen, deal_scores


class MatchPage(MatchScreen):
    kind = "play"

    def __init__(
        self, here: Visit, table: MatchTable, seats: Collection[int] | None = None, *, coached: bool = True
    ) -> None:
        super().__init__(here, table, seats)
        self.coached, self.side = coached, SidePanel(here, DRAWERS if coached else DRAWERS[:-1])
        self._looking: tuple[object, int] | None = None  # back at a turn, counting from 1; and in which take

    @abstractmethod
    def undo(self, snapshot: Snapshot) -> Work | None: ...

    @abstractmethod
    def notices(self, controls: Controls, painter: AnyPainter, snapshot: Snapshot) -> list[Node]: ...

    @abstractmethod
    def ways_out(self, controls: Controls, snapshot: Snapshot) -> list[Markup]:
        """The side panel's buttons for leaving the match."""

    @abstractmethod
    def download(self, snapshot: Snapshot) -> str | None:
        """The id of the stored match that the player may have as a file."""

    def painter(self, snapshot: Snapshot) -> AnyPainter:
        return seat_names.for_seats(self.here, snapshot.game, snapshot.seats)

    def compose(self, controls: Controls) -> Display:
        with self.table.lock:
            snapshot, sitting = self.snapshot(), self.table.position().sitting
        t, painter = self.here.t, self.painter(snapshot)
        take, number = self._looking or (None, 0)
        if take == (snapshot.match, snapshot.seats.undos):
            display, view = self._look_back(controls, painter, snapshot, sitting, number)
        else:
            display, number = self.live(controls, painter, snapshot), 0
            hidden = self.is_covered(snapshot) or self.between_deals(snapshot) or self.teaching
            view = None if hidden else snapshot.view
        display.lead = [h1(".unseen")[t(f"games.{variant_of(snapshot.game).name}.name")]]
        display.tools = self._tools(controls, display, snapshot, view)
        display.notice = self.notices(controls, painter, snapshot)
        seat = view.seat if view and not number else None  # whose hand is in play and on show
        shown = number or sum(turn.deal <= self.deal for turn in snapshot.turns)
        match self.side.drawer_at(display.decision):
            case "hint" if view and view.choices:
                notes = hints.advise(self, display, controls, view)
                self.rest()
            case "coach":
                notes = coach_notes.after_reveal(self, painter, sitting, seat)
            case "spent":
                notes = spent(painter, display.board)
            case _:
                on_board = any(frame.logged for frame in display.frames)
                take = snapshot.match, snapshot.seats.undos, painter.viewpoint
                written = self.kept("log", take, dict[range, list[Markup]])
                notes = log(controls, painter, snapshot, shown, on_board, partial(self._look_at, snapshot), written)
        buttons = self._side_buttons(controls, snapshot, seat, 0 if number else shown)
        self.side.fill(display, controls, snapshot, buttons, notes, self.download(snapshot))
        return display

    def _side_buttons(self, controls: Controls, snapshot: Snapshot, seat: int | None, turn: int) -> list[Markup]:
        """`turn` is the one at which a look back would begin, if any."""
        t = self.here.t
        buttons = [
            controls.tool("look back", t("play.look_back"), partial(self._look_at, snapshot, turn) if turn else None),
            *self.ways_out(controls, snapshot),
        ]
        if snapshot.game.may_pass and snapshot.seats.people and not snapshot.outcome.over:
            keep = None if seat is None else partial(self._keep_matches, snapshot, seat)
            keeps = bool(snapshot.view and snapshot.view.seat in snapshot.seats.keeping)
            buttons.append(
                controls.tool(
                    "keep", t("play.keep_matches"), keep, "switch", on=keeps, strict=bool(snapshot.seats.people[1:])
                )
            )
        return buttons

    def _amend(self, snapshot: Snapshot, work: Callable[[Sitting], Sitting]) -> Receipt:
        return self.guest.amend(snapshot.view.seat if snapshot.view else None, snapshot.decision, on_sitting(work))

    def _tools(self, controls: Controls, display: Display, snapshot: Snapshot, view: View[Any] | None) -> list[Node]:
        t, look_first = self.here.t, self.looks_first(snapshot)
        may_hint = view and view.choices and not (display.rows and self._rows.is_midway)
        hint = partial(self._take_hint, snapshot, display.decision) if may_hint else None
        look = partial(self.here.set_comfort, look_first=not look_first)
        more = controls.tool("more", t("play.more"), self.side.open, "more")
        if not snapshot.seats.people:
            return [more]
        return [
            controls.tool("undo", t("play.undo"), self.undo(snapshot)),
            controls.tool("hint", t("play.hint"), hint) if self.coached else None,
            controls.tool("look first", t("play.look_first"), look, "for-fingers", on=look_first, repeats=True),
            more,
        ]

    def _keep_matches(self, snapshot: Snapshot, seat: int) -> Receipt:
        keeping = tuple({*snapshot.seats.keeping} ^ {seat})
        return self._amend(snapshot, lambda sitting: sitting.change(keeping=keeping))

    def _take_hint(self, snapshot: Snapshot, decision: str) -> Receipt:
        self.side.hinted = decision
        if snapshot.seats.hinted or snapshot.outcome.over:
            return "done"
        if (receipt := self._amend(snapshot, lambda sitting: sitting.change(hinted=True))) != "done":
            self.side.hinted = ""
        return receipt

    def _look_at(self, snapshot: Snapshot, number: int | None) -> None:
        self._looking = ((snapshot.match, snapshot.seats.undos), number) if number else None
        self.side.close()
        self.rest()

    def _look_back(
        self, controls: Controls, painter: AnyPainter, snapshot: Snapshot, sitting: Sitting, number: int
    ) -> tuple[Display, View[Any] | None]:
        """Also returns what a lone person saw as that turn began."""
        t, turn, you = painter.t, snapshot.turns[number - 1], painter.viewpoint.cast.you
        played = frames.of_turn(painter, turn, None, short=not snapshot.seats.guided)
        if frames.ends_deal(turn):
            played = deal_scores(painter, played, turn)
        name = f"{snapshot.match[:8]}-{snapshot.seats.undos}-turn-{number}"
        display = Display(f"{snapshot.decision}-turn-{number}", painter, turn.events[-1].board, name, played)
        display.ask = [prompt(t("play.looking", number=number, turns=len(snapshot.turns)))]
        display.choices = controls.turn_steps(painter, number, len(snapshot.turns), partial(self._look_at, snapshot))
        display.choices.append(controls.tool("back", t("play.back"), partial(self._look_at, snapshot, None), "primary"))
        if you is None:
            return display, None
        step = sitting.match.steps[turn.moves.start]
        view = snapshot.game.view(step.before, you)
        choosing.hand(display, controls, view, look=lambda card: "played" if card == step.moves[you] else "")
        return display, view
