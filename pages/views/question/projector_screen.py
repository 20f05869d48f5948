"""The teacher's table: the position and a count of the answers; then their spread, the reason, and each played out."""

from functools import partial

from htpy import Node, b, div, p, span

from engine.coach.advice import Claims
from engine.game import Move
from engine.practice import jobs
from engine.room import question, roster, worksheet
from engine.room.question import ClassQuestion
from engine.room.question_positions import PuzzlePosition, SheetPosition
from engine.tables.service import TableClosed
from engine.text.narration import name_move
from pages.app.session import Visit
from pages.views.question import showing
from pages.widgets import seat_names
from pages.widgets.table import choosing, frames, hints
from pages.widgets.table.controls import Controls, prompt
from pages.widgets.table.display import Display
from pages.widgets.table.screen import Screen


class ProjectorScreen(Screen):
    kind = "class-question projector"

    def __init__(self, here: Visit) -> None:
        super().__init__(here)
        self._played: dict[str, str | None] = {}  # by question, the answer that is being played out
        self._plays = 0  # so that the same answer plays again

    def compose(self, controls: Controls) -> Display:
        if not (asked := question.current()):
            raise TableClosed
        if asked.stage == "revealed":
            return self._revealed(controls, asked)
        display = showing.position_of(self.here, asked)
        choosing.hand(display, controls, asked.position.view)
        if asked.stage == "open":
            display.side = self._collecting(display, controls, asked)
        return display

    def _collecting(self, display: Display, controls: Controls, asked: ClassQuestion) -> list[Node]:
        t, count, pupils = self.here.t, len(question.answers(asked)), len(roster.pupils())
        return [
            p(".answers-in", role="status")[b[f"{count} / {pupils}"], " ", t("question.have_answered")],
            span(".meter", style=f"--share:{count / (pupils or 1):.3f}"),
            controls.tool("reveal", t("question.reveal"), partial(question.reveal, asked), "primary", strict=True),
            showing.cards_out(display, asked.position),
            div(".line")[
                controls.tool("withdraw", t("question.withdraw"), partial(question.put_away, asked), strict=True)
            ],
        ]

    def _play(self, asked: ClassQuestion, answer: str | None) -> None:
        self._played, self._plays = {asked.id: answer}, self._plays + 1

    def _revealed(self, controls: Controls, asked: ClassQuestion) -> Display:
        t, played = self.here.t, self._played.get(asked.id)
        display = self._played_out(controls, asked, played) if played else self._advice(controls, asked)
        showing.tick_right(display, controls, asked.position)

        def label(answer: str, name: str) -> Node:
            return controls.tool(f"play-{answer}", f"▶ {name}", partial(self._play, asked, answer), on=answer == played)

        advice = partial(self._play, asked, None) if played else None
        display.ask = [prompt(t("question.same_replies" if played else "question.play_out"))]
        display.side = [
            showing.spread(t, asked, label),
            div(".line")[
                controls.tool("advice", t("question.advice"), advice),
                controls.tool("next", t("question.next"), partial(question.put_away, asked), "primary", strict=True),
            ],
        ]
        return display

    def _played_out(self, controls: Controls, asked: ClassQuestion, answer: str) -> Display:
        t, position, move = self.here.t, asked.position, asked.position.moves[answer]
        display = showing.position_of(
            self.here, asked, t("question.what_if", answer=showing.named(t, position, answer))
        )
        events = position.play_out(move)
        display.frames += frames.of_events(display.painter, events, scores=showing.has_scores(position))
        display.board, display.reel = events[-1].board, f"{display.reel}-{self._plays}"
        play = partial(self._play, asked)
        choosing.hand(display, controls, position.view, play, look=lambda card: "picked" if card == move else "")
        return display

    def _advice(self, controls: Controls, asked: ClassQuestion) -> Display:
        position = asked.position
        if isinstance(position, SheetPosition):
            words, worse, claims = self._counted(position), None, Claims()
        else:
            words, worse, claims = self._coached(asked, position)
        display = showing.position_of(self.here, asked, f"💡 {words}")
        choosing.hand(display, controls, position.view, partial(self._play, asked))
        hints.show_reason(display, controls, position.view, claims, position.moves[position.right[0]], worse)
        return display

    def _counted(self, position: SheetPosition) -> str:
        t, (best, *others) = self.here.t, worksheet.by_safety(position.puzzle)
        rest = tuple(t("question.risk_of", card=each.gap.card, n=each.bad) for each in others)
        facts = {"card": best.gap.card, "n": best.bad, "unseen": best.unseen, "chance": str(best.chance)}
        return t("question.counted", rest=rest, **facts)

    def _coached(self, asked: ClassQuestion, position: PuzzlePosition) -> tuple[str, Move | None, Claims]:
        """The best move, against the wrong one that most pupils chose."""
        t, game = self.here.t, position.game
        popular = next((answer for answer, _ in question.answer_counts(asked) if answer not in position.right), None)
        words = [t("practice.said.best", best=showing.named(t, position, position.right[0]))]
        waiting = self.preparing(game)
        found = None if waiting else self.awaited(jobs.reason, position.exercise, popular)
        if not found:
            return " ".join([*words, waiting or t("app.working")]), None, ()
        worse, claims = found
        painter = seat_names.for_example(self.here, game, position.view.seat)
        words.append(t("practice.said.tempting", move=name_move(game, worse)))
        return " ".join([*words, *(painter.say(claim.words(game)) for claim in claims)]), worse, claims
