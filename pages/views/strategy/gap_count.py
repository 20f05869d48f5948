"""The question that opens a puzzle: how many unseen cards fit a gap?"""

from functools import partial

from htpy import div, img, p
from msgspec.structs import replace

from engine.boards.painter import AnyPainter
from engine.strategy.puzzles import Gap, Puzzle, gap_below, unseen
from engine.text.catalogue import Text
from pages.app.pictures import picture_address
from pages.widgets.markup import rendered, suited
from pages.widgets.table import choosing, frames
from pages.widgets.table.controls import Controls, prompt
from pages.widgets.table.display import Display

OPTIONS = 5


def _options(gap: Gap) -> range:
    """They reach up to the plain difference, so that the likely slips are among them."""
    lowest = max(0, gap.card - gap.end + 1 - OPTIONS)
    return range(lowest, lowest + OPTIONS)


class GapCount:
    def __init__(self, puzzle: Puzzle, card: int) -> None:
        self._puzzle, self._gap = puzzle, gap_below(puzzle, card)
        self._answers: list[int] = []

    @property
    def is_right(self) -> bool:
        return len(self._gap.fitting) in self._answers

    def _say(self, t: Text, key: str, **facts: int) -> str:
        gap, label = self._gap, self._puzzle.game.deck.label
        return t(f"strategy.rows.count.{key}", end=label(gap.end), card=label(gap.card), **facts)

    def praise(self, t: Text) -> str:
        return self._say(t, "right", n=len(self._gap.fitting), unseen=len(unseen(self._puzzle)))

    def _frame(self, painter: AnyPainter) -> frames.Frame:
        """After a wrong count, the cards that fit lie over the board."""
        t, puzzle, gap = painter.t, self._puzzle, self._gap
        words = self._say(t, "wrong", answer=self._answers[-1]) if self._answers else self._say(t, "unseen")
        frame = frames.still(painter, puzzle.view.board, words, trying=gap.card, scores=not puzzle.by_risk)
        if not self._answers:
            return frame
        cards = [img(src=picture_address(painter.face(card, 0)), alt=painter.label(card)) for card in gap.fitting]
        heading = p[suited(self._say(t, "these" if cards else "none"))]
        return replace(frame, curtain=rendered(div(".summary", tabindex=-1)[heading, div(".fitting")[cards]]))

    def display(self, painter: AnyPainter, controls: Controls) -> Display:
        view, name = self._puzzle.view, f"count-{len(self._answers)}"
        display = Display(name, painter, view.board, name, [self._frame(painter)])
        display.ask = [prompt(self._say(painter.t, "ask"))]
        choosing.hand(display, controls, view, look=lambda card: "picked" if card == self._gap.card else "")
        for count in _options(self._gap):
            answer = None if count in self._answers else partial(self._answers.append, count)
            display.choices.append(controls.choice(f"count-{count}", str(count), answer, "number"))
        return display
