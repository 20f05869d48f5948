"""A shared table on one device: its player's seat, or the public board alone."""

from collections.abc import Callable, Sequence
from functools import partial

from htpy import Node, p, span
from markupsafe import Markup

from engine.boards.painter import AnyPainter
from engine.room.shared_keeper import copy_id
from engine.room.shared_table import SharedTable
from engine.tables.match_table import Snapshot
from engine.tables.service import Seat, TableClosed
from pages.app.session import Visit
from pages.views.play.match_page import MatchPage
from pages.widgets import entries, seat_names
from pages.widgets.table.controls import Controls, Work, prompt
from pages.widgets.table.display import Display
from pages.widgets.table.frames import placing

SIGNS = {"thinking": "💭", "gone": "💤"}


def _names(painter: AnyPainter, seats: Sequence[int]) -> tuple[str, ...]:
    return tuple(map(painter.viewpoint.name, seats))


class SharedScreen(MatchPage):
    table: SharedTable

    def __init__(self, here: Visit, table: SharedTable, seat: Seat) -> None:
        super().__init__(
            here, table, () if seat is None else (seat,), coached=table.gathering.hints and seat is not None
        )
        self.seat, self.kind = seat, "play watching" if seat is None else "play"
        self.is_host = here.browser.is_owner or here.player.id == table.gathering.host
        self._closing = False  # the first of the two presses that close the table has come

    def connect(self, line: Callable[[], object] | None) -> None:
        super().connect(line)
        if self.guest.present != (line is not None):
            self.guest.present = line is not None
            self.table.announce(self.guest)
        if line and self.seat is not None:
            self.table.call_back()

    def snapshot(self) -> Snapshot:
        if self.seat is not None and self.table.seat_of(self._player) != self.seat:
            raise TableClosed
        return self.guest.snapshot(self.seat)

    def compose(self, controls: Controls) -> Display:
        with self.table.lock:
            display = super().compose(controls)
            if self.table.sitting.match.outcome.over:
                return display
            display.rows = [*display.rows, *self._signs(display)]
            display.ask = self._about_seats(controls, display.painter) or display.ask
            if (refuser := self.table.undo_poll.refused_by) not in (None, self.seat):
                name = display.painter.viewpoint.name(refuser)
                display.ask = [p[self.here.t("together.undo.refused", name=name)], *display.ask]
            if (left := self.table.patience_left()) > 0:
                self.lasts = left
        return display

    def _signs(self, display: Display) -> list[Node]:
        """On the seats of those who are thinking, not connected, or played for."""
        t, table, canvas = self.here.t, self.table, display.frames[-1].canvas
        due, present, signs = table.sitting.due, table.present(), list[Node]()
        for seat in table.gathering.taken:
            state = (
                "away" if seat in table.away else "gone" if seat not in present else "thinking" if seat in due else None
            )
            if state and seat != self.seat:
                words = t(f"together.state.{state}", name=display.painter.viewpoint.name(seat), other=self._opponent)
                place = placing(canvas.plates[seat].area, canvas.width, canvas.height)
                sign = SIGNS.get(state) or seat_names.face(table.gathering.opponent)
                signs.append(span(".sign", role="img", aria_label=words, style=place, data_sign=sign, data_state=state))
        return signs

    @property
    def _opponent(self) -> str:
        return seat_names.bot_name(self.here.t, self.table.gathering.opponent)

    def waiting(self, snapshot: Snapshot) -> str:
        if people := [seat for seat in snapshot.due if seat in self.table.sitting.seats.people]:
            return self.here.t("together.waiting", names=_names(self.painter(snapshot), people))
        return super().waiting(snapshot)

    def undo(self, snapshot: Snapshot) -> Work | None:
        if self.seat is None or self.table.undo_poll.agreed or not self.table.can_undo(self.seat):
            return None
        return partial(self.table.agree_to_undo, self.seat)

    def notices(self, controls: Controls, painter: AnyPainter, snapshot: Snapshot) -> list[Node]:
        t, table, poll, seat = self.here.t, self.table, self.table.undo_poll, self.seat
        if not poll.agreed or seat is None or seat in table.away:
            return []
        refuse = partial(table.refuse_undo, seat)
        if seat in poll.agreed:
            words = t("together.undo.waiting", names=_names(painter, poll.missing(table.sitting.seats.people)))
            return [p[words, " ", controls.tool("withdraw", t("together.undo.withdraw"), refuse)]]
        words = t("together.undo.asks", name=painter.viewpoint.name(poll.agreed[0]))
        agree = controls.tool("agree", t("together.undo.agree"), partial(table.agree_to_undo, seat), strict=True)
        return [p[words, " ", agree, " ", controls.tool("refuse", t("together.undo.refuse"), refuse, strict=True)]]

    def _about_seats(self, controls: Controls, painter: AnyPainter) -> list[Node]:
        """What takes the prompt's place: the way back to one's own seat, or a way on without somebody absent."""
        t, table = self.here.t, self.table
        if self.seat in table.away:
            back = controls.tool("take back", t("together.take_back"), partial(table.take_back, self.seat), "primary")
            return [prompt(t("together.played_for", other=self._opponent)), back]
        if (seat := self._holding_up()) is None:
            return []
        state = "slow" if seat in table.present() else "gone"
        offer, hand_over = t("together.hand_over", other=self._opponent), partial(table.hand_over, seat)
        words = t(f"together.state.{state}", name=painter.viewpoint.name(seat))
        return [prompt(words), controls.tool(f"hand over {seat}", offer, hand_over, strict=True)]

    def _holding_up(self) -> Seat:
        """An absent player, for the host to see. Without a host in play, anybody at a seat acts as one."""
        table, absent, poll = self.table, self.table.absent(), self.table.undo_poll
        host = table.seat_of(table.gathering.host) if table.gathering.host else None
        if not (self.is_host or (self.seat is not None and (host is None or host in absent or host in table.away))):
            return None
        due = table.sitting.due
        awaited = poll.missing(absent) if poll.agreed else () if self.seat in due else set(absent) & set(due)
        return min(set(awaited) - {self.seat}, default=None)

    def ways_on(self, controls: Controls, snapshot: Snapshot) -> list[Node]:
        t, table, poll = self.here.t, self.table, self.table.rematch_poll
        ways: list[Node] = [p[entries.wins(t, tally)]] if (tally := table.tally()) else []
        if self.seat is None:
            return ways
        if table.gathering.host:
            painter, missing = self.painter(snapshot), poll.missing(table.present())
            waits = self.seat in poll.agreed and bool(missing)
            if waits:
                ways.append(p[t("together.waiting", names=_names(painter, missing))])
            elif keen := [seat for seat in poll.agreed if seat != self.seat]:
                ways.append(p[t("together.rematch", names=_names(painter, keen), n=len(keen))])
            agree = None if waits else partial(table.agree_to_rematch, self.seat)
            ways.append(controls.tool("rematch", t("play.rematch"), agree, "primary"))
        if own := self.download(snapshot):
            ways.append(controls.tool("review", t("play.review"), partial(self.leave, "review", match=own)))
        return ways

    def ways_out(self, controls: Controls, snapshot: Snapshot) -> list[Markup]:
        t = self.here.t
        if not (self.is_host and self.table.gathering.host) or snapshot.outcome.over:
            return [controls.tool("new game", t("play.new_game"), partial(self.leave, "play", mode="devices"))]
        ask = partial(setattr, self, "_closing", not self._closing)
        ways = [controls.tool("ask to close", t("together.close"), ask, on=self._closing)]
        if self._closing:
            ways.append(controls.tool("close table", t("together.close_sure"), self.table.close, "whole"))
        return ways

    def download(self, snapshot: Snapshot) -> str | None:
        return copy_id(snapshot.match, self.seat) if self.seat is not None and self.table.has_copy(self.seat) else None
