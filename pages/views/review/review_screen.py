"""The table of a review: one turn at a time, and another try at any of its choices."""

from functools import partial

from htpy import div
from msgspec.structs import replace

from engine.coach.advice import Review, Verdict
from engine.tables import coaching
from engine.tables.sitting import Sitting
from engine.tables.solo_tables import TryoutTable
from pages.app.session import Visit
from pages.boards.painter import AnyPainter
from pages.views.play.playroom import playroom
from pages.views.review import remarks
from pages.views.review.reviewing import Replay
from pages.widgets import seat_names
from pages.widgets.table import choosing, frames
from pages.widgets.table.controls import Controls, prompt
from pages.widgets.table.display import Display
from pages.widgets.table.match_screen import deal_scores
from pages.widgets.table.screen import Screen


class ReviewScreen(Screen):
    kind = "review"

    def __init__(self, here: Visit, now: Replay, found: Review) -> None:
        super().__init__(here)
        self.now, self.found = now, found
        self._tries = TryoutTable(now.match.game, ()).join(self.wake)
        self._rows = choosing.RowChooser()

    def compose(self, controls: Controls) -> Display:
        now, sitting = self.now, self.now.sitting
        painter = seat_names.for_seats(self.here, sitting.match.game, sitting.seats, self.found.seat)
        verdicts = [verdict for verdict in self.found.verdicts if verdict.number in now.turns[now.turn - 1].moves]
        if retried := next((verdict for verdict in verdicts if verdict.number == now.retrying), None):
            return self._retrying(controls, painter, retried)
        return self._watching(controls, painter, verdicts)

    def _go_to(self, turn: int) -> None:
        self.now.go_to(turn)
        self.refresh_page()

    def _retry(self, number: int) -> None:
        self._tries = TryoutTable(self.now.match.game, self.now.view(number).choices).join(self.wake)
        self.now.retrying, self.now.jumps = number, self.now.jumps + 1
        self.refresh_page()

    def _watching(self, controls: Controls, painter: AnyPainter, verdicts: list[Verdict]) -> Display:
        t, now = painter.t, self.now
        turn, count = now.turns[now.turn - 1], len(now.turns)
        after = None if frames.ends_deal(turn) else now.match.rewind(turn.moves.stop).board
        played = [
            frames.still(painter, turn.board, t("review.before")),
            *frames.of_turn(painter, turn, after, short=True),
        ]
        if frames.ends_deal(turn):
            played = deal_scores(painter, played, turn)
        name = f"{now.entry.id[:8]}-{now.seat}-turn-{now.turn}"
        display = Display(name, painter, turn.events[-1].board, name, played, plays=False)
        own = {now.match.steps[number].moves[now.seat] for number in turn.moves}
        choosing.hand(display, controls, now.view(turn.moves.start), look=lambda card: "played" if card in own else "")
        earlier, later = controls.turn_steps(painter, now.turn, count, self._go_to)
        display.ask = [earlier, prompt(t("review.turn_of", number=now.turn, turns=count)), later]
        retries = [
            controls.tool(
                f"retry {verdict.number}",
                t(f"review.retry.{choosing.kind_of(verdict.played)}"),
                partial(self._retry, verdict.number),
                "primary" if verdict.flagged else "",
            )
            for verdict in verdicts
            if len(now.view(verdict.number).choices) > 1
        ]
        display.side = [remarks.turn(painter, self.found, turn.moves, verdicts), div(".line")[retries]]
        return display

    def _retrying(self, controls: Controls, painter: AnyPainter, verdict: Verdict) -> Display:
        t, now, tries = painter.t, self.now, self._tries.snapshot(None)
        view, tried = now.view(verdict.number), next(reversed(tries.position), None)
        judged = None if tried is None else self.awaited(coaching.judge, painter.game, view, tried)
        words = painter.preview(view, tried).words if isinstance(tried, int) else ""
        shown = [frames.still(painter, view.board, words, trying=tried)]
        display = Display(tries.decision, painter, view.board, f"{now.entry.id[:8]}-retry-{verdict.number}", shown)
        submit = partial(self._tries.submit, now.seat, tries.decision)
        badges = {tried: "✗" if judged.flagged else "✓"} if judged and isinstance(tried, int) else None
        choosing.hand(display, controls, view, submit, badges=badges)
        if isinstance(verdict.played, int):
            display.ask = [prompt(t("play.ask.card"))]
            choosing.previews(display, view)
        else:
            self._rows.offer(display, controls, view, submit)
        ways = [controls.tool("back", t("review.retry.back"), partial(self._go_to, now.turn), "primary")]
        if now.seat in now.sitting.seats.people:
            ways.append(controls.tool("play on", t("review.retry.play_on"), partial(self._play_on, verdict.number)))
        display.side = [remarks.attempt(painter, verdict, judged), div(".line")[ways]]
        return display

    def _play_on(self, number: int) -> None:
        """Take the match up again from before a move, as a new one that is marked like any with an undo."""
        now, seats = self.now, self.now.sitting.seats
        now.retrying = None
        playroom(self.here).seat(
            Sitting(now.match.rewind(number), replace(seats, chosen=(), keeping=(), undos=seats.undos + 1))
        )
        self.leave("play", game=now.entry.variant)


def screen_of(here: Visit, now: Replay, found: Review) -> ReviewScreen:
    held = here.held("review", list[ReviewScreen])
    if not held or held[0].found is not found:
        held[:] = [ReviewScreen(here, now, found)]
    return held[0]
