"""The panel beside the table: the log, spent cards or the coach, and the settings."""

from collections.abc import Callable
from functools import lru_cache, partial
from typing import get_args

from htpy import Node, a, b, div, h2, img, p, span
from markupsafe import Markup

from engine.tables.match_table import Snapshot
from engine.tables.sitting import Sitting
from engine.variants import variant_of
from pages.app.pictures import picture_address
from pages.app.session import Pace, Visit
from pages.boards.painter import AnyPainter
from pages.widgets import files
from pages.widgets.markup import rendered, suited
from pages.widgets.seat_names import bot_name
from pages.widgets.table import frames
from pages.widgets.table.controls import Controls, Work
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
) -> Node:
    """The latest of so many turns, the last first. If that one is `on_board`, the table fills it in as it plays."""
    t, lines = painter.t, []
    for number in range(turns, 0, -1):
        lines.append(controls.tool(f"turn {number}", t("play.turn", number=number), partial(look_at, number)))
        if on_board and number == turns:
            lines.append(TOLD)
            continue
        told = frames.worth_telling(snapshot.turns[number - 1].events)
        lines += (_line(frames.tell(painter, event, short=not snapshot.seats.guided)) for event in told)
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
    def __init__(self, here: Visit) -> None:
        self.here, self.drawer, self._is_open = here, DRAWERS[0], False

    def open(self) -> None:
        self._is_open = True

    def close(self) -> None:
        self._is_open = False

    def fill(
        self,
        display: Display,
        controls: Controls,
        snapshot: Snapshot,
        sitting: Sitting,
        notes: Node,
        new_game: Work,
        look_back: Work | None,
        keep_matches: Work | None,
    ) -> None:
        here, t, variant, over = self.here, self.here.t, variant_of(snapshot.game), snapshot.outcome.over
        mark = span(".mark")[t("play.assisted")] if snapshot.seats.assisted else None
        keep = None
        if snapshot.game.may_pass and not over:
            keeps = bool(snapshot.view and snapshot.view.seat in snapshot.seats.keeping)
            keep = controls.tool("keep", t("play.keep_matches"), keep_matches, "switch", on=keeps)
        if sitting.absent and not over:
            other = bot_name(t, variant.ladder[0])
            display.notice.append(p[t("play.stand_in", names=sitting.absent, other=other)])
        ways = (
            controls.tool("look back", t("play.look_back"), look_back),
            controls.tool("new game", t("play.new_game"), new_game),
        )
        drawers = (
            controls.tool(
                name, t(f"play.drawer.{name}"), partial(setattr, self, "drawer", name), on=name == self.drawer
            )
            for name in DRAWERS
        )
        download = t("play.download" if over or snapshot.seats.assisted else "play.download_help")
        display.side_open = self._is_open
        display.side = [
            div(".heading")[
                h2[t(f"games.{variant.name}.name")], mark, controls.tool("close", t("play.close"), self.close, "more")
            ],
            _line_of("line", None, *ways),
            keep,
            _line_of("line joined", t("play.drawers"), *drawers),
            notes,
            self._comfort(controls),
            a(".download", href=files.game_address(here, snapshot.match), download=True)[download],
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
