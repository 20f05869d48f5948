"""The table of a quick start: one step at a time, and then on to the guided game."""

from collections.abc import Callable
from functools import partial

from htpy import Element, Node, b, div, p

from engine.lessons.attempt import Attempt
from engine.lessons.scene import YOU
from engine.lessons.study import Study
from engine.tables.solo_tables import LessonTable
from engine.text.catalogue import Text
from pages.app.session import Visit
from pages.views.learn.cell_screen import CellScreen
from pages.widgets.markup import suited
from pages.widgets.table.controls import Controls
from pages.widgets.table.display import Display


def _response(t: Text, attempt: Attempt) -> Element | None:
    if attempt.status == "solved":
        return div(".verdict.right", role="status")[b["✓"], p[suited(t(attempt.cell.words("moral")))]]
    if attempt.status == "missed":
        return div(".verdict", role="status")[b["✗"], p[suited(t(attempt.node.slip[0]))]]
    return None


class QuickScreen(CellScreen):
    """It has no hints and shows no stars. A solved step stays until the learner goes on."""

    kind = "lesson quick"

    def __init__(self, here: Visit, table: LessonTable, play: Callable[[], object]) -> None:
        super().__init__(here, table, table.position().cell)
        self.table, self._play = table, play

    def compose(self, controls: Controls) -> Display:
        with self.table.lock:
            snapshot = self.guest.snapshot(YOU)
            t, study = self.here.t, snapshot.position
            self.cell = study.just_solved or study.cell
            display = super().compose(controls)
        attempt = study.attempt(self.cell)
        controls.offers.pop("hint", None)
        display.side = []
        if said := _response(t, attempt):
            amend = partial(self.guest.amend, YOU, snapshot.decision)
            display.ask = [said, self._way_on(controls, study, attempt, amend)]
            display.rows = []
        return display

    def _way_on(
        self, controls: Controls, study: Study, attempt: Attempt, amend: Callable[[Callable[[Study], Study]], object]
    ) -> Node:
        t, look = self.here.t, "primary onward"
        if attempt.status == "missed":
            return controls.tool("retry", t("learn.retry"), partial(amend, Study.retry), look)
        if upcoming := study.upcoming:
            return controls.tool(
                "next", t("quick.next"), partial(amend, lambda now: now.open(upcoming)), look, strict=True
            )
        return controls.tool("play", t("quick.play"), self._begin_game, look, strict=True)

    def _begin_game(self) -> None:
        self._play()
        self.refresh_page()
