"""The table of a quick start: one step at a time, and then on to the guided game."""

from collections.abc import Callable
from functools import partial

from htpy import Element, Node, b, div, p

from engine.lessons.study import Study
from engine.tables.solo_tables import LessonTable
from pages.app.session import Visit
from pages.views.learn.cell_screen import Amend, CellScreen
from pages.widgets.markup import suited
from pages.widgets.table.controls import Controls
from pages.widgets.table.display import Display


def _verdict(words: str, *, right: bool) -> Element:
    return div(class_={"verdict": True, "right": right})[b["✓" if right else "✗"], p[suited(words)]]


class QuickScreen(CellScreen):
    """It has no hints and shows no stars. A solved step stays until the learner goes on."""

    kind = "lesson quick"

    def __init__(self, here: Visit, table: LessonTable, play: Callable[[], object]) -> None:
        super().__init__(here, table, table.position().cell)
        self.table, self._play = table, play

    def compose(self, controls: Controls) -> Display:
        with self.table.lock:
            study = self.table.position()
            last = study.just_solved
            self.cell = last if last and study.solved(last) else study.cell  # another tab may have begun again
            return super().compose(controls)

    def _teach(self, display: Display, controls: Controls, study: Study, amend: Amend) -> None:
        t, attempt = self.here.t, study.attempt(self.cell)
        if attempt.status == "missed":
            display.ask.insert(0, _verdict(t(attempt.node.slip[0]), right=False))
        elif attempt.status == "solved":
            display.ask = [_verdict(t(self.cell.words("moral")), right=True), self._way_on(controls, study, amend)]

    def _way_on(self, controls: Controls, study: Study, amend: Amend) -> Node:
        t, look = self.here.t, "primary onward"
        if upcoming := study.upcoming:
            go_on = partial(amend, lambda now: now.open(upcoming))
            return controls.tool("next", t("quick.next"), go_on, look, strict=True)
        return controls.tool("play", t("quick.play"), self._begin_game, look, strict=True)

    def _begin_game(self) -> None:
        self._play()
        self.refresh_page()
