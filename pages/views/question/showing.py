"""What the projector and the pupils' screens have in common: the position, and the spread of the answers."""

from collections.abc import Callable

from htpy import Element, Node, details, div, li, span, summary, ul

from engine.room import question
from engine.room.question import ClassQuestion
from engine.room.question_positions import AskedPosition, SheetPosition
from engine.text.catalogue import Text
from engine.text.narration import name_move
from pages.app.session import Visit
from pages.views.play.side_panel import spent
from pages.views.practice.question_screen import unusual
from pages.widgets import seat_names
from pages.widgets.table import choosing, frames
from pages.widgets.table.controls import Controls
from pages.widgets.table.display import Display


def named(t: Text, position: AskedPosition, answer: str) -> str:
    return t(name_move(position.game, position.moves[answer]))


def has_scores(position: AskedPosition) -> bool:
    """The worksheet asks about one turn alone."""
    return not isinstance(position, SheetPosition)


def _aim(t: Text, position: AskedPosition) -> str:
    if isinstance(position, SheetPosition):
        return t("question.safest")
    kind = "perfect" if position.game.open_hands else choosing.kind_of(position.view.choices[0])
    return " ".join([*(f"{option}." for option in unusual(t, position.game)), t(f"practice.ask.{kind}")])


def position_of(here: Visit, asked: ClassQuestion, words: str = "", trying: str | None = None) -> Display:
    """Only what the seat may know. Under the board is the question, unless there are other `words`."""
    position, name = asked.position, f"{asked.id}-{asked.stage}"
    painter, board = seat_names.for_example(here, position.game, position.view.seat), position.view.board
    move = position.moves[trying] if trying else None
    frame = frames.still(painter, board, words or _aim(here.t, position), trying=move, scores=has_scores(position))
    return Display(name, painter, board, name, [frame])


def cards_out(display: Display, position: AskedPosition) -> Node:
    if position.game.open_hands or not has_scores(position):
        return None
    return details[summary[display.painter.t("practice.spent")], spent(display.painter, position.view.board)]


def tick_right(display: Display, controls: Controls, position: AskedPosition) -> None:
    choosing.badge(display, controls, position.view, {position.moves[answer]: "✓" for answer in position.right})


def spread(t: Text, asked: ClassQuestion, label: Callable[[str, str], Node]) -> Element:
    """A bar for each answer. `label` is given the answer and its name."""
    position, counts = asked.position, question.answer_counts(asked)
    total = sum(count for _, count in counts)

    def bar(answer: str, count: int) -> Element:
        is_right = answer in position.right
        return li(class_={"right": is_right})[
            label(answer, named(t, position, answer) + (" ✓" if is_right else "")),
            span(".meter", style=f"--share:{count / (total or 1):.3f}"),
            div(".votes")[count],
        ]

    return ul(".spread", aria_label=t("question.spread"))[[bar(*each) for each in counts]]
