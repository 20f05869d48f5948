"""A match as it goes on, for the people at one device."""

from abc import abstractmethod
from collections.abc import Callable, Collection
from functools import partial
from typing import Any

from htpy import Node, div, h2, i
from msgspec.structs import replace

from engine.boards.painter import AnyPainter
from engine.game import AnyGame
from engine.lessons.quick.start import Line
from engine.tables.match_table import MatchTable, Snapshot
from engine.tables.service import Receipt
from engine.tables.sitting import FRIEND, PERSON, Sitting
from engine.tables.turns import Turn
from engine.text.narration import verdict
from engine.variants import variant_of
from pages.app.session import Visit
from pages.widgets.markup import suited
from pages.widgets.table import choosing, frames, guide
from pages.widgets.table.controls import Controls, prompt
from pages.widgets.table.display import Display
from pages.widgets.table.frames import Frame
from pages.widgets.table.screen import Screen

CONFETTI = div(".confetti", aria_hidden="true")[[i(style=f"--nth:{nth}") for nth in range(18)]]


class MatchScreen(Screen):
    kind = "match"

    def __init__(self, here: Visit, table: MatchTable, seats: Collection[int] | None = None) -> None:
        super().__init__(here)
        self.table, self.guest = table, table.join(self.wake, seats)
        self._rows = choosing.RowChooser()
        self._take: object = None  # the match and its undos; with another, nothing is played out
        self.deal = 0  # the one on show, which may have ended
        self._resting: str | None = None  # the reel that is not to be played out
        self._uncovered = ""  # the decision for which a hand may show, when people share the device
        self.teaching = False  # the guided game stands at a new rule

    @abstractmethod
    def painter(self, snapshot: Snapshot) -> AnyPainter: ...

    def press(self, decision: str, name: str) -> None:
        with self.lock, self.table.lock:  # or an opponent could move between the look at the table and the work
            super().press(decision, name)

    def ways_on(self, controls: Controls, snapshot: Snapshot) -> list[Node]:
        """The buttons at the end of the match."""
        again = partial(self.play_again, snapshot, snapshot.game)
        return [controls.tool("rematch", self.here.t("play.rematch"), again, "primary")]

    def opening(self, snapshot: Snapshot) -> str:
        """The words before the first turn of a deal."""
        key = "story.new_deal" if snapshot.deal > 1 else f"play.opening.{snapshot.game.name}"
        return self.here.t(key, number=snapshot.deal)

    def is_success(self, snapshot: Snapshot) -> bool:
        winners = snapshot.outcome.winners
        return len(winners) < snapshot.game.seats and any(seat in winners for seat in snapshot.seats.people)

    def sums(self, painter: AnyPainter, board: Any) -> Node:
        """The scores at the end of a deal or of the match."""
        return frames.breakdown(painter, board)

    def play_again(self, snapshot: Snapshot, game: AnyGame, players: tuple[str, ...] = ()) -> Receipt:
        with self.table.lock:
            if self.table.position().id != snapshot.match:
                return "stale"
            again = Sitting.shuffled(game, players or snapshot.seats.players, names=snapshot.seats.names)
            self.table.seat(again, self.guest)
            return "done"

    def snapshot(self) -> Snapshot:
        """A lone person's, or else that of whoever is to decide."""
        with self.table.lock:
            public = self.guest.snapshot(None)
            people = public.seats.people
            seat = public.asked if people[1:] else people[0]
            return public if seat is None else self.guest.snapshot(seat)

    def is_covered(self, snapshot: Snapshot) -> bool:
        return bool(snapshot.seats.people[1:]) and self._uncovered != snapshot.decision

    def between_deals(self, snapshot: Snapshot) -> bool:
        return self.deal < snapshot.deal

    def looks_first(self, snapshot: Snapshot) -> bool:
        chosen = self.here.comfort.look_first
        return snapshot.seats.guided if chosen is None else chosen

    def rest(self) -> None:
        """Show the latest turn's end, without playing it out."""
        self._resting = None

    def compose(self, controls: Controls) -> Display:
        snapshot = self.snapshot()
        return self.live(controls, self.painter(snapshot), snapshot)

    def live(self, controls: Controls, painter: AnyPainter, snapshot: Snapshot) -> Display:
        if (take := (snapshot.match, snapshot.seats.undos)) != self._take:
            self._take, self.deal, self._resting = take, snapshot.deal, None
        self.deal = max(self.deal, snapshot.deal if snapshot.outcome.over else snapshot.played_in)
        turn = next((turn for turn in reversed(snapshot.turns) if turn.deal == self.deal), None)
        reel = f"{snapshot.match[:8]}-{snapshot.seats.undos}-{self.deal}-{turn.moves.start if turn else 'new'}"
        self._resting = self._resting or reel
        display = Display(snapshot.decision, painter, snapshot.board, reel, self._frames(painter, snapshot, turn))
        display.plays = reel != self._resting
        new_rule = guide.due(self.here.store, snapshot, turn)
        self.teaching = new_rule is not None
        if new_rule:
            self._teach(display, controls, snapshot, turn, *new_rule)
        elif turn and snapshot.outcome.over:
            self._end(display, controls, snapshot, turn)
        elif turn and self.between_deals(snapshot):
            display.decision, display.board = f"{snapshot.decision}-scores", turn.events[-1].board
            onward = controls.tool(
                "deal", painter.t("play.next_deal"), partial(setattr, self, "deal", snapshot.deal), "primary"
            )
            display.frames = deal_scores(painter, display.frames, turn, onward, sums=self.sums)
        else:
            self._ask(display, controls, snapshot, turn)
        return display

    def _frames(self, painter: AnyPainter, snapshot: Snapshot, turn: Turn | None) -> list[Frame]:
        if turn is None:
            return [frames.still(painter, snapshot.board, self.opening(snapshot))]
        after = snapshot.board if set(snapshot.due) & set(snapshot.seats.company) else None
        play = partial(frames.of_turn, painter, turn, after, short=not snapshot.seats.guided)
        return list(self.kept("frames", (snapshot.match, painter.viewpoint, turn, after), play))

    def _teach(
        self, display: Display, controls: Controls, snapshot: Snapshot, turn: Turn | None, count: int | None, line: Line
    ) -> None:
        """The turn stops where the rule comes in, and nothing can be played until the rule is understood."""

        def understood() -> None:
            guide.tick_off(self.here.store, snapshot, line)
            self.table.announce(self.guest)

        if turn and count:
            display.frames, display.board = display.frames[:count], frames.worth_telling(turn.events)[count - 1].board
        if snapshot.view:
            self._hand(display, controls, replace(snapshot, view=replace(snapshot.view, choices=())), turn, None)
        display.decision += f"-{line.name}"
        display.choices = [guide.rule_card(display.painter.t, controls, line, understood)]

    def _end(self, display: Display, controls: Controls, snapshot: Snapshot, turn: Turn) -> None:
        painter, outcome = display.painter, snapshot.outcome
        t = painter.t
        won = self.is_success(snapshot)
        result = t(verdict(outcome, painter.viewpoint.cast))
        summary = [
            CONFETTI if won else None,
            h2["🏆 " + result if won else result],
            self.sums(painter, snapshot.board),
            div(".ways")[self.ways_on(controls, snapshot)],
        ]
        display.frames = frames.closing(display.frames, turn, summary, "win" if won else "")
        display.frames[-1] = replace(display.frames[-1], words=suited(t.fact(outcome.why)), why="")
        display.ask = [prompt(result, at_rest=True)]

    def _ask(self, display: Display, controls: Controls, snapshot: Snapshot, turn: Turn | None) -> None:
        painter, view, covered = display.painter, snapshot.view, self.is_covered(snapshot)
        if view is None or not view.choices:
            display.ask = [prompt(self.waiting(snapshot))]
        if view is None:
            return
        t, submit = painter.t, partial(self.guest.submit, view.seat, snapshot.decision)
        who = "" if view.seat == painter.viewpoint.cast.you else f"{painter.viewpoint.name(view.seat)}: "
        wants_card = any(isinstance(move, int) for move in view.choices)
        if covered:
            self._cover(display, controls, painter.viewpoint.name(view.seat), wants_card)
        else:
            self._hand(display, controls, snapshot, turn, submit)
        if view.choices and not wants_card:
            if snapshot.seats.people[1:] and not covered:
                display.ask = [
                    controls.tool("cover", t("play.peek"), partial(setattr, self, "_uncovered", ""), on=True)
                ]
            self._rows.offer(display, controls, view, submit, who)
        elif wants_card and not covered:
            display.ask = [prompt(who + t("play.ask.guided" if snapshot.seats.guided else "play.ask.card"))]

    def waiting(self, snapshot: Snapshot) -> str:
        """The words while there is nothing to choose."""
        slow = set(snapshot.seats.players) - {PERSON, FRIEND, *variant_of(snapshot.game).quick_bots}
        return (self.preparing(snapshot.game) if slow else None) or self.here.t("play.ask.wait")

    def _cover(self, display: Display, controls: Controls, name: str, wants_card: bool) -> None:
        """Its button stands above the tray, so that a second tap on a card cannot open the next hand."""
        t, uncover = self.here.t, partial(setattr, self, "_uncovered", display.decision)
        display.decision += "-covered"
        if wants_card:
            button = controls.tool("uncover", t("play.uncover", name=name), uncover, "primary", strict=True)
            display.ask = [prompt(t("play.cover", name=name)), button]
        else:
            display.ask = [controls.tool("uncover", t("play.peek"), uncover, strict=True)]

    def _hand(
        self,
        display: Display,
        controls: Controls,
        snapshot: Snapshot,
        turn: Turn | None,
        submit: Callable[[str], object] | None,
    ) -> None:
        painter, view = display.painter, snapshot.view
        assert view
        cards = [move for move in view.choices if isinstance(move, int)]
        badges = {card: painter.preview(view, card).badge for card in cards if snapshot.seats.guided}
        taken_up = turn and len(view.hand) == len(painter.slots(view)) and snapshot.game.open_hands

        def look(card: int) -> str:
            return "picked" if card == snapshot.chosen else "at-rest" if taken_up else ""

        choosing.hand(display, controls, view, submit, badges=badges, look=look)
        subject = snapshot.match, painter.viewpoint, view
        display.previews = self.kept("previews", subject, partial(choosing.previews, painter, view))
        display.look_first = self.looks_first(snapshot)


def deal_scores(
    painter: AnyPainter,
    played: list[Frame],
    turn: Turn,
    *ways: Node,
    sums: Callable[[AnyPainter, Any], Node] = frames.breakdown,
) -> list[Frame]:
    """The frames of a deal's last turn, ending on its scores."""
    heading = h2[painter.t("story.short.deal_over", number=turn.deal)]
    return frames.closing(played, turn, [heading, sums(painter, turn.events[-1].board), div(".ways")[ways]])
