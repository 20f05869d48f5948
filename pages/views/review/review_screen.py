"""The table of a review: the position before one of the seat's moves, where any other move can be tried."""

from functools import partial
from typing import Any

from htpy import div, p
from msgspec import UNSET
from msgspec.structs import replace

from engine.boards.painter import AnyPainter
from engine.coach.advice import Verdict
from engine.game import Event, Move, View
from engine.tables import coaching
from engine.tables.sitting import Sitting
from engine.tables.solo_tables import TryoutTable
from engine.text.narration import name_move, verdict
from pages.app.session import Visit
from pages.views.play.playroom import playroom
from pages.views.review.reviewing import Replay
from pages.widgets import seat_names
from pages.widgets.markup import suited
from pages.widgets.table import choosing, frames, hints
from pages.widgets.table.controls import Controls, prompt
from pages.widgets.table.display import Display
from pages.widgets.table.screen import Screen


def _told(painter: AnyPainter, key: str, judged: Verdict) -> str:
    sign = "✗ " if judged.flagged else "✓ " if judged.best == judged.played else ""
    return sign + painter.t(key, move=name_move(painter.game, judged.played), why=painter.say(judged.words))


class ReviewScreen(Screen):
    kind = "review"

    def __init__(self, here: Visit, now: Replay) -> None:
        super().__init__(here)
        self.now, self._rows = now, choosing.RowChooser()
        self._begin()

    def _begin(self) -> None:
        """At the review's present stop, with nothing tried."""
        now = self.now
        choices = now.view(now.at).choices if now.at < now.end else ()
        self._at, self._tries = now.at, TryoutTable(now.match.game, choices).join(self.wake)
        self._playing = False  # the moves as they were made

    def compose(self, controls: Controls) -> Display:
        now = self.now
        if self._at != now.at:
            self._begin()
        painter = seat_names.for_seats(self.here, now.match.game, now.sitting.seats, now.seat)
        display = self._ending(painter) if self._at == now.end else self._choice(controls, painter)
        place, t = now.stops.index(self._at), painter.t
        earlier, later = controls.turn_steps(
            painter, place + 1, len(now.stops), lambda to: self._go_to(now.stops[to - 1])
        )
        turn = t("review.turn_of", number=now.turn_of(self._at), turns=len(now.turns))
        display.ask = [earlier, prompt(t("review.end") if self._at == now.end else turn), later]
        return display

    def _go_to(self, number: int) -> None:
        self.now.go_to(number)
        self.refresh_page()

    def _ending(self, painter: AnyPainter) -> Display:
        match, name = self.now.match, self._tries.snapshot(None).decision
        ended = [match.outcome.why, verdict(match.outcome, painter.viewpoint.cast)] if match.outcome.why else []
        last = match.steps[-1].events[-1]
        words = " ".join(map(painter.t, ended)) or painter.t("review.stops_here")
        return Display(name, painter, last.board, name, [frames.still(painter, last.board, words, last)])

    def _choice(self, controls: Controls, painter: AnyPainter) -> Display:
        now, tries, t = self.now, self._tries.snapshot(None), painter.t
        view, own, tried = now.view(self._at), now.verdicts.get(self._at), next(reversed(tries.position), None)
        judged = None if tried is None else self._judged(view, own, tried)
        if judged and not judged.flagged:
            now.answered.add(self._at)
        asking = self._at in now.questions and self._at not in now.answered
        words, shown = self._comment(painter, own, tried, judged, asking)
        still = frames.still(painter, view.board, words, trying=None if shown or asking else tried)
        name = f"{tries.decision}-{'asked' if asking else 'told'}"
        display = Display(tries.decision, painter, view.board, name, [still])
        played = now.match.steps[self._at].moves[now.seat]
        submit = partial(self._try, tries.decision)
        choosing.hand(display, controls, view, submit, look=lambda card: "played" if card == played else "")
        if not isinstance(played, int):
            self._rows.offer(display, controls, view, submit)
            display.choices[:0] = display.ask
        if shown:
            hints.show_reason(display, controls, view, shown.claims, shown.best, shown.played)
        if judged and not (shown and judged.played in (shown.played, shown.best)):
            choosing.badge(display, controls, view, {tried: "✗" if judged.flagged else "✓"})
        if asking:
            display.tools = [controls.tool("answer", t("review.answer"), self._answer)]
        else:
            self._go_on(display, controls)
        return display

    def _judged(self, view: View[Any], own: Verdict | None, tried: Move) -> Verdict | None:
        if own and own.played == tried:
            return own
        return self.awaited(coaching.judge, self.now.match.game, view, tried)

    def _comment(
        self, painter: AnyPainter, own: Verdict | None, tried: Move | None, judged: Verdict | None, asking: bool
    ) -> tuple[str, Verdict | None]:
        """The words under the board, and the mistake that they explain. Until it is answered, no better move shows."""
        t = painter.t
        if own is None or (tried is not None and judged is None):
            return t("review.working"), None
        if asking and judged:
            return "✗ " + t("review.not_that", move=name_move(painter.game, judged.played)), None
        if asking:
            key = "review.find_better" if own.flagged else "review.was_better"
            return t(key, move=name_move(painter.game, own.played)), None
        if judged and own.flagged and judged.played == own.best:
            return "✓ " + t("review.found", move=name_move(painter.game, own.played), why=painter.say(own.words)), own
        said = judged or own
        words = _told(painter, "review.chose" if said is own else "review.tried", said)
        return words, said if said.flagged or said.claims else None

    def _try(self, decision: str, move: str) -> object:
        self._playing = False
        return self._tries.submit(self.now.seat, decision, move)

    def _answer(self) -> None:
        self.now.answered.add(self._at)
        self._begin()

    def _play_out(self) -> None:
        self._begin()
        self._playing = True

    def _go_on(self, display: Display, controls: Controls) -> None:
        """What came of the move that was made, and the ways on."""
        now, painter, t = self.now, display.painter, display.painter.t
        steps = now.match.steps[self._at : now.stops[now.stops.index(self._at) + 1]]
        events = [event for step in steps for event in step.events]
        if self._playing:
            display.frames += frames.of_events(painter, events, short=True)
            display.reel, display.rows = display.reel + "-played", []
        display.tools = [controls.tool("play out", t("review.play_out"), self._play_out)]
        if following := [number for number in now.questions if number > self._at]:
            look = "primary" if self._at in now.questions else ""
            display.tools.append(controls.tool("next", t("review.next"), partial(self._go_to, following[0]), look))
        display.side = [p(".came")[suited(self._came_of_it(painter, frames.worth_telling(events)))]]
        if now.seat in now.sitting.seats.people:
            display.side.append(div(".line")[controls.tool("play on", t("review.play_on"), self._play_on, strict=True)])

    def _came_of_it(self, painter: AnyPainter, events: list[Event[Any]]) -> str:
        """The coach's sequel to a mistake; otherwise the seat's own part in these events, or the first of them."""
        for sequel in self.now.found.sequels if self.now.found else ():
            if sequel.number == self._at:
                return painter.say(sequel.words)
        own = [event for event in events if getattr(event, "seat", None) == self.now.seat]
        return " ".join(frames.tell(painter, event, short=True) for event in own or events[:1])

    def _play_on(self) -> None:
        """Take the match up again from before a move, as a new one that is marked like any with an undo."""
        now, seats = self.now, self.now.sitting.seats
        covered = tuple(number for number in seats.covered or () if number < self._at) or UNSET
        seats = replace(seats, chosen=(), keeping=(), covered=covered, undos=seats.undos + 1)
        playroom(self.here).seat(Sitting(now.match.rewind(self._at), seats))
        self._begin()
        self.leave("play", game=now.entry.variant)


def screen_of(here: Visit, now: Replay) -> ReviewScreen:
    held = here.held("review", list[ReviewScreen])
    if not held or held[0].now is not now:
        held[:] = [ReviewScreen(here, now)]
    return held[0]
