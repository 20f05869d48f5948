"""The panel beside the table: the log, spent cards or the coach, and the settings."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from typing import get_args

from htpy import Node, a, b, div, h2, img, p, span
from markupsafe import Markup

from engine.boards.painter import AnyPainter
from engine.tables.match_table import Snapshot
from engine.variants import variant_of
from pages.app.pictures import picture_address
from pages.app.session import Pace, Visit
from pages.widgets import files
from pages.widgets.markup import rendered, suited
from pages.widgets.table import frames
from pages.widgets.table.controls import Controls
from pages.widgets.table.display import Display

DRAWERS = ("moves", "spent", "coach")
LOG_LINES = 14
TOLD = rendered(div(".told"))


@lru_cache(maxsize=2048)
def _line(sentence: str) -> Markup:
    return rendered(p[suited(sentence)])


def log(
    controls: Controls,
    painter: AnyPainter,
    snapshot: Snapshot,
    turns: int,
    on_board: bool,
    look_at: Callable[[int], object],
    written: dict[range, list[Markup]],
) -> Node:
    """The latest of so many turns, the last first. If that one is `on_board`, the table fills it in as it plays.

    `written` holds the lines of the turns that have been told before, by their moves.
    """
    t, lines, short = painter.t, [], not snapshot.seats.guided
    for number in range(turns, 0, -1):
        lines.append(controls.tool(f"turn {number}", t("play.turn", number=number), partial(look_at, number)))
        if on_board and number == turns:
            lines.append(TOLD)
            continue
        if (turn := snapshot.turns[number - 1]).moves not in written:
            told = (frames.tell(painter, event, short=short) for event in frames.worth_telling(turn.events))
            written[turn.moves] = list(map(_line, told))
        lines += written[turn.moves]
        if len(lines) >= LOG_LINES:
            break
    return div(".log", tabindex=0)[Markup("").join(lines) or p(".muted")[t("play.no_moves")]]


def spent(painter: AnyPainter, board: object) -> Node:
    parts: list[Node] = []
    for heading, seat, cards in painter.spent(board):
        faces = [img(src=picture_address(painter.face(card, seat)), alt=painter.label(card)) for card in cards]
        parts += [b[heading], div(".minis")[faces] if cards else p(".muted")[painter.t("play.none_yet")]]
    return div(".log.at-rest", tabindex=0)[parts]


@lru_cache(maxsize=256)
def _line_of(kind: str, label: str | None, *parts: Markup) -> Markup:
    return rendered(div(class_=kind, role=label and "group", aria_label=label)[parts])


class SidePanel:
    def __init__(self, here: Visit, drawers: Sequence[str]) -> None:
        self.here, self._drawers, self._drawer, self._is_open = here, drawers, drawers[0], False
        self.hinted = ""  # the decision for which a hint takes the drawer's place

    def drawer_at(self, decision: str) -> str:
        return "hint" if decision == self.hinted else self._drawer

    def pull(self, drawer: str) -> None:
        self._drawer, self.hinted = drawer, ""

    def open(self) -> None:
        self._is_open = True

    def close(self) -> None:
        self._is_open = False

    def fill(
        self,
        display: Display,
        controls: Controls,
        snapshot: Snapshot,
        buttons: Sequence[Markup],
        notes: Node,
        match: str | None,
    ) -> None:
        """`buttons` are the screen's own, `notes` what is in the open drawer, and `match` what to download."""
        here, t, pulled = self.here, self.here.t, self.drawer_at(display.decision)
        name = t(f"games.{variant_of(snapshot.game).name}.name")
        mark = span(".mark")[t("play.assisted")] if snapshot.seats.assisted else None
        drawers = (
            controls.tool(drawer, t(f"play.drawer.{drawer}"), partial(self.pull, drawer), on=drawer == pulled)
            for drawer in self._drawers
        )
        download = t("play.download" if snapshot.outcome.over or snapshot.seats.assisted else "play.download_help")
        display.side_open = self._is_open
        display.side = [
            div(".heading")[h2[name], mark, controls.tool("close", t("play.close"), self.close, "more")],
            _line_of("line own", None, *buttons),
            _line_of("line joined", t("play.drawers"), *drawers),
            notes,
            self._comfort(controls),
            match and a(".download", href=files.game_address(here, match), download=True)[download],
        ]

    def _comfort(self, controls: Controls) -> Markup:
        t, comfort, change = self.here.t, self.here.comfort, self.here.set_comfort
        paces = (
            controls.tool(pace, t(f"play.pace.{pace}"), partial(change, pace=pace), on=pace == comfort.pace)
            for pace in get_args(Pace)
        )
        toggle = partial(change, sound=not comfort.sound)
        sound = controls.tool("sound", t("play.sound"), toggle, "switch", on=comfort.sound, repeats=True)
        return _line_of("line", None, _line_of("line joined", t("play.paces"), *paces), sound)
