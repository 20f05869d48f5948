"""A pupil's table: one answer, which may be changed until the reveal, and then how it did."""

from functools import partial

from htpy import Node, b, div, small

from engine.room import question
from engine.room.question import ClassQuestion
from engine.tables.service import TableClosed
from pages.app.session import Visit
from pages.views.question import showing
from pages.widgets.markup import suited
from pages.widgets.table import choosing, hints
from pages.widgets.table.controls import Controls, prompt
from pages.widgets.table.display import Display
from pages.widgets.table.screen import Screen


class AnswerScreen(Screen):
    kind = "class-question"
    surprises = False

    def __init__(self, here: Visit) -> None:
        super().__init__(here)
        self._rows = choosing.RowChooser()

    def compose(self, controls: Controls) -> Display:
        if not (asked := question.shown()):
            raise TableClosed
        own = question.answer_of(asked, self.here.player)
        return self._ask(controls, asked, own) if asked.stage == "open" else self._result(controls, asked, own)

    def _submit(self, asked: ClassQuestion, answer: str) -> str:
        self._rows = choosing.RowChooser()  # so that another answer begins afresh
        return question.answer(asked, self.here.player, answer)

    def _ask(self, controls: Controls, asked: ClassQuestion, own: str | None) -> Display:
        """A card is not tried on the board, since that would show where it lands."""
        t, position = self.here.t, asked.position
        view, chosen = position.view, position.moves[own] if own else None
        is_card = choosing.kind_of(view.choices[0]) == "card"
        display = showing.position_of(self.here, asked, trying=None if is_card else own)
        submit = partial(self._submit, asked)
        choosing.hand(display, controls, view, submit, look=lambda card: "picked" if card == chosen else "")
        if not is_card:
            self._rows.offer(display, controls, view, submit)
        if own and not self._rows.is_midway:
            display.ask = [prompt(t("question.answered", answer=showing.named(t, position, own)))]
        elif is_card:
            display.ask = [prompt(t("play.ask.card"))]
        display.side = [showing.cards_out(display, position)]
        return display

    def _result(self, controls: Controls, asked: ClassQuestion, own: str | None) -> Display:
        t, position = self.here.t, asked.position
        best, chosen = position.right[0], position.moves[own] if own else None
        verdict = "none" if not own else "best" if own == best else "also" if own in position.right else "other"
        names = {"best": showing.named(t, position, best), "answer": showing.named(t, position, own or best)}
        display = showing.position_of(self.here, asked, t(f"question.result.{verdict}", **names))
        choosing.hand(display, controls, position.view)
        worse = chosen if verdict == "other" else None
        hints.show_reason(display, controls, position.view, (), position.moves[best], worse)
        showing.tick_right(display, controls, position)

        def label(answer: str, name: str) -> Node:
            return div[b[suited(name)], small[f" ({t('question.yours')})"] if answer == own else None]

        display.side = [showing.spread(t, asked, label)]
        return display
