"""The table of the Play page: a match with its tools, a look back at any turn, and the side panel."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from htpy import Node, h1, p
from markupsafe import Markup
from msgspec import UNSET

from engine.bots.partner import PARTNER, out_of_100
from engine.coach.discovery import next_challenge
from engine.game import View
from engine.tables import partner
from engine.tables.match_table import Snapshot, on_sitting
from engine.tables.service import Receipt
from engine.tables.sitting import PERSON, Sitting
from engine.variants import variant_of
from pages.app.session import Visit
from pages.boards.painter import AnyPainter
from pages.views.play import coach_notes
from pages.views.play.playroom import Playroom
from pages.views.play.side_panel import SidePanel, log, spent
from pages.widgets import seat_names
from pages.widgets.table import choosing, frames, hints
from pages.widgets.table.controls import Controls, prompt
from pages.widgets.table.display import Display
from pages.widgets.table.match_screen import MatchScreen, deal_scores


def _is_best_draw(snapshot: Snapshot) -> bool:
    return len(snapshot.outcome.winners) == snapshot.game.seats and snapshot.seats.draw_is_best(snapshot.game)


class PlayScreen(MatchScreen):
    kind = "play"

    def __init__(self, here: Visit, room: Playroom) -> None:
        super().__init__(here, room.table)
        self.room, self.side = room, SidePanel(here)
        self._looking: tuple[object, int] | None = None  # back at a turn, counting from 1; and in which take

    def painter(self, snapshot: Snapshot) -> AnyPainter:
        return seat_names.for_seats(self.here, snapshot.game, snapshot.seats)

    def press(self, decision: str, name: str) -> None:
        super().press(decision, name)
        self.room.shelved = None

    def ways_on(self, controls: Controls, snapshot: Snapshot) -> list[Node]:
        t, ways = self.here.t, list[Node](p[line] for line in self._closing_lines(snapshot))
        ways += self._after_guide(controls, snapshot) if snapshot.seats.guided else super().ways_on(controls, snapshot)
        ways.append(controls.tool("review", t("play.review"), partial(self.leave, "review", match=snapshot.match)))
        if challenge := next_challenge(self.table.position().sitting.match, snapshot.seats.people[0]):
            offer, game = challenge
            ways.append(controls.tool("challenge", t(offer), partial(self.play_again, snapshot, game)))
        return ways

    def is_success(self, snapshot: Snapshot) -> bool:
        return super().is_success(snapshot) or _is_best_draw(snapshot)

    def _closing_lines(self, snapshot: Snapshot) -> Iterator[str]:
        t, seats = self.here.t, snapshot.seats
        if _is_best_draw(snapshot):
            yield t("play.ladder.best_draw")
        if seats.level is not UNSET:
            coming = partner.levels(self.here.store, self.room.variant)[-1]
            facts = {
                "name": seat_names.bot_name(t, PARTNER),
                "level": out_of_100(seats.level),
                "next": out_of_100(coming),
            }
            yield t("play.partner.moved" if seats.counts else "play.partner.unmoved", **facts)

    def _after_guide(self, controls: Controls, snapshot: Snapshot) -> list[Node]:
        """On to a whole game with the partner."""
        t, game = self.here.t, variant_of(snapshot.game).game
        offer = t("play.partner.offer", name=seat_names.bot_name(t, PARTNER))
        onward = partial(self.play_again, snapshot, game, (PERSON, *[PARTNER] * (game.seats - 1)))
        return [controls.tool("partner", offer, onward, "primary")]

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
        display.notice = self._notices(controls, sitting)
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
                notes = log(controls, painter, snapshot, shown, on_board, partial(self._look_at, snapshot))
        buttons = self._side_buttons(controls, snapshot, seat, 0 if number else shown)
        self.side.fill(display, controls, snapshot, buttons, notes)
        return display

    def _notices(self, controls: Controls, sitting: Sitting) -> list[Node]:
        t, notices = self.here.t, list[Node]()
        if shelved := self.room.shelved:
            back = controls.tool("unshelve", t("play.unshelve"), partial(self.room.resume, shelved))
            notices.append(p[t("play.shelved"), " ", back])
        if sitting.absent and not (sitting.seats.stood_in or sitting.match.outcome.over):
            other = seat_names.bot_name(t, variant_of(sitting.match.game).gentlest)
            notices.append(p[t("play.stand_in", names=sitting.absent, other=other)])
        return notices

    def _side_buttons(self, controls: Controls, snapshot: Snapshot, seat: int | None, turn: int) -> list[Markup]:
        """`turn` is the one at which a look back would begin, if any."""
        t = self.here.t
        buttons = [
            controls.tool("look back", t("play.look_back"), partial(self._look_at, snapshot, turn) if turn else None),
            controls.tool("new game", t("play.new_game"), self._new_game),
        ]
        if snapshot.game.may_pass and not snapshot.outcome.over:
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
        undo = partial(self._amend, snapshot, Sitting.undo) if snapshot.can_undo else None
        may_hint = view and view.choices and not (display.rows and self._rows.is_midway)
        hint = partial(self._take_hint, snapshot, display.decision) if may_hint else None
        look = partial(self.here.set_comfort, look_first=not look_first)
        return [
            controls.tool("undo", t("play.undo"), undo),
            controls.tool("hint", t("play.hint"), hint),
            controls.tool("look first", t("play.look_first"), look, "for-fingers", on=look_first, repeats=True),
            controls.tool("more", t("play.more"), self.side.open, "more"),
        ]

    def _new_game(self) -> None:
        self.room.choosing = True
        self.side.close()
        self.refresh_page()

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


def screen_of(here: Visit, room: Playroom) -> PlayScreen:
    return here.held(f"play {room.variant}", lambda: PlayScreen(here, room))
