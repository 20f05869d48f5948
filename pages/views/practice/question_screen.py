"""The table of practice: one question, one answer, the reason, and on to the next."""

from functools import partial
from math import ceil
from time import time

from htpy import Node, b, details, div, p, span, summary
from msgspec import to_builtins
from msgspec.structs import replace

from engine.game import AnyGame
from engine.lessons.course import rule_words
from engine.lessons.scene import YOU
from engine.practice import jobs
from engine.practice.exercise import Exercise
from engine.practice.table import Posed, PracticeTable, QuestionTable
from engine.text.catalogue import Text
from engine.text.narration import name_move
from engine.variants import VARIANTS, variant_of
from pages.app.session import Visit
from pages.views.learn import cell_screen, prose
from pages.views.play.side_panel import spent
from pages.widgets import seat_names
from pages.widgets.markup import suited
from pages.widgets.table import choosing, frames, hints
from pages.widgets.table.controls import Controls, prompt
from pages.widgets.table.display import Display
from pages.widgets.table.screen import Screen

DAY = 24 * 3600


def unusual(t: Text, game: AnyGame) -> list[str]:
    """The options that differ from the usual ones, and that the board does not show."""
    usual, said = to_builtins(variant_of(game).game), []
    for name, value in to_builtins(game).items():
        if value != usual[name] and isinstance(value, bool):
            said.append(t("practice.option.on" if value else "practice.option.off", option=t(f"games.option.{name}")))
    return said


def _came_of(t: Text, question: Posed) -> str:
    if question.source == "new":
        return t("practice.moved", change=t.number(question.moved, signed=True))
    if question.returns is None:
        return ""
    days = (question.returns - time()) / DAY
    return t("practice.returns.days", n=ceil(days)) if days > 1 / 24 else t("practice.returns.soon")


def _verdict(t: Text, question: Posed) -> Node:
    key = "shown" if question.gave_up else question.status
    return p(class_=["outcome", question.status], tabindex=-1)[
        b[t(f"practice.{key}")], " ", span[_came_of(t, question)]
    ]


def _taught(t: Text, question: Posed) -> str:
    """The rule; after a wrong answer, what is wrong with it and the rule that it goes against."""
    slip, course = question.attempt.node.slip, VARIANTS[question.variant].course
    rule = course.broken_by(slip[0], question.name) if slip else question.name
    return " ".join(map(t, (*slip, rule_words(question.variant, rule)) if rule else slip))


class QuestionScreen(Screen):
    kind = "practice"

    def __init__(self, here: Visit, table: QuestionTable) -> None:
        super().__init__(here)
        self.table, self._guest, self._rows = table, table.join(self.wake), choosing.RowChooser()

    def compose(self, controls: Controls) -> Display:
        t, question = self.here.t, self._guest.snapshot(YOU)
        self.page_follows((question.seed, question.status, self.table.findings))
        exercise = question.exercise
        display = self._puzzle(controls, question, exercise) if exercise else self._rule(controls, question)
        if question.status != "open":
            label = t("practice.next" if isinstance(self.table, PracticeTable) else "practice.more")
            onward = controls.tool("next", label, partial(self._go_on, question), "primary", strict=True)
            display.ask = [_verdict(t, question), onward]
        return display

    def _go_on(self, question: Posed) -> None:
        if isinstance(self.table, PracticeTable):
            self.table.go_on(question.stamp, self._guest)
        else:
            self.leave("practice", game=question.variant)

    def _puzzle(self, controls: Controls, question: Posed, exercise: Exercise) -> Display:
        t, view = self.here.t, exercise.view
        painter = seat_names.for_example(self.here, exercise.game, exercise.seat)
        display = Display(question.stamp, painter, view.board, question.stamp, [])
        title = t(f"practice.source.{question.source}", theme=t(f"practice.theme.{exercise.theme}"))
        display.lead = [p(".about")[b[title], [span(".mark")[words] for words in unusual(t, exercise.game)]]]
        if not exercise.game.open_hands:
            display.side = [details[summary[t("practice.spent")], spent(painter, view.board)]]
        if question.status == "open":
            self._ask(display, controls, question, exercise)
        else:
            self._explain(display, controls, question, exercise)
        return display

    def _ask(self, display: Display, controls: Controls, question: Posed, exercise: Exercise) -> None:
        t, view = self.here.t, exercise.view
        kind = choosing.kind_of(view.choices[0])
        aim = t("practice.ask.perfect" if exercise.game.open_hands else f"practice.ask.{kind}")
        display.frames = [frames.still(display.painter, view.board, aim)]
        submit = partial(self._guest.submit, YOU, question.stamp)
        choosing.hand(display, controls, view, submit)
        if kind == "card":
            display.ask = [prompt(t("play.ask.card"))]
        else:
            self._rows.offer(display, controls, view, submit)
        give_up = partial(self._guest.amend, YOU, question.stamp, lambda now: replace(now, gave_up=True))
        display.ask.append(controls.tool("answer", t("review.answer"), give_up, strict=True))

    def _explain(self, display: Display, controls: Controls, question: Posed, exercise: Exercise) -> None:
        """The answer shows at once, and the coach's reason as soon as it is there."""
        painter, t, game, view = display.painter, self.here.t, exercise.game, exercise.view
        answer, best = next(iter(question.answers), None), exercise.move(exercise.right[0])
        chosen = exercise.move(answer) if answer else best
        waiting = self.preparing(game)
        worse, claims = (None if waiting else self.awaited(jobs.reason, exercise, answer)) or (None, ())
        key = "best" if chosen == best else "also" if question.status == "solved" else "better"
        words = [t(f"practice.said.{key}", best=name_move(game, best), chosen=name_move(game, chosen))]
        if worse is not None and worse != chosen:
            key = "played" if question.source == "mistake" else "tempting"
            words.append(t(f"practice.said.{key}", move=name_move(game, worse)))
        words += [painter.say(claim.words(game)) for claim in claims] or [waiting or t("app.working")]
        display.frames = [frames.still(painter, view.board, " ".join(words))]
        display.reel += "-told" if claims else ""
        choosing.hand(display, controls, view)
        hints.show_reason(display, controls, view, claims, best, worse)
        choosing.badge(display, controls, view, {chosen: "✗"})
        choosing.badge(display, controls, view, {exercise.move(word): "✓" for word in exercise.right})

    def _rule(self, controls: Controls, question: Posed) -> Display:
        t, attempt = self.here.t, question.attempt
        display = cell_screen.board_of(self.here, attempt)
        display.decision, display.reel = question.stamp, str(question.seed)
        posed = div(".posed")[p[suited(t(attempt.cell.words("ask")))], prose.scripts(display.painter, attempt)]
        display.lead = [p(".about")[b[t("practice.source.rule")]], posed]
        submit = partial(self._guest.submit, YOU, question.stamp)
        answers: cell_screen.Answers = {choice: partial(submit, choice.key) for choice in attempt.offered}
        cell_screen.offer(display, controls, attempt, answers)
        if question.status != "open":
            rest = display.frames[-1]
            display.frames.append(replace(rest, words=suited(_taught(t, question)), why="", curtain="", cue=""))
        elif asked := attempt.decision.prompt:
            display.ask = [prompt(t(asked))]
        return display
