"""The tables of the strategy notebook: a board to look at, a choice to try again and again, a practice match."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

from msgspec import Struct

from engine.boards.painter import AnyPainter
from engine.game import AnyGame, Event, Move, View
from engine.lessons.scene import YOU
from engine.tables.keepers import UnsavedKeeper
from engine.tables.match_table import MatchTable, Snapshot
from engine.tables.sitting import PERSON, Sitting
from engine.tables.solo_tables import TryoutTable
from pages.app.session import Visit
from pages.views.strategy.chapter_page import ChapterPage
from pages.widgets import seat_names
from pages.widgets.table import choosing, frames
from pages.widgets.table.controls import Controls, prompt
from pages.widgets.table.display import Display
from pages.widgets.table.match_screen import MatchScreen
from pages.widgets.table.screen import Screen

DISGUISES = {"stranger": "🎭", "spy": "🕵️"}

Tries = tuple[Move, ...]  # the latest last


def painter_against(here: Visit, game: AnyGame, who: str) -> AnyPainter:
    """`who` is an opponent or a disguise."""
    name = here.t(f"strategy.{who}") if who in DISGUISES else seat_names.bot_name(here.t, who)
    return seat_names.against(here, game, name, DISGUISES.get(who) or seat_names.face(who))


class Exhibit(Struct, frozen=True):
    """A position with its opening words, and what comes of the moves tried in it, if it has any choices."""

    painter: AnyPainter
    view: View[Any]
    opening: str
    events: Callable[[Tries], Sequence[Event[Any]]] = lambda tries: ()
    badges: Callable[[Tries], Mapping[int, str]] = lambda tries: {}


class ExhibitScreen(Screen):
    kind = "exhibit"

    def __init__(self, here: Visit, exhibit: Exhibit) -> None:
        super().__init__(here)
        self.exhibit, self.table = exhibit, TryoutTable(exhibit.painter.game, exhibit.view.choices)
        self.guest = self.table.join(self.wake)

    def _try(self, decision: str, move: str) -> object:
        self.refresh_page()
        return self.guest.submit(YOU, decision, move)

    def compose(self, controls: Controls) -> Display:
        exhibit, snapshot = self.exhibit, self.guest.snapshot(YOU)
        painter, view, tries = exhibit.painter, exhibit.view, snapshot.position
        played = frames.of_events(painter, exhibit.events(tries)) or [
            frames.still(painter, view.board, exhibit.opening)
        ]
        name = snapshot.decision
        display, submit = Display(name, painter, view.board, name, played), partial(self._try, snapshot.decision)
        if not view.choices:
            return display
        choosing.hand(display, controls, view, submit, badges=exhibit.badges(tries))
        display.ask = [prompt(painter.t("play.ask.card"))]
        return display


def show_exhibit(page: ChapterPage, exhibit: Exhibit, name: object = "") -> Tries:
    """Each `name` has tries of its own."""
    screen = page.here.held(f"exhibit {page.part} {name}", lambda: ExhibitScreen(page.here, exhibit))
    screen.exhibit = exhibit
    screen.mount("toy-table")
    return screen.table.position()


def show_board(
    page: ChapterPage, painter: AnyPainter, board: Any, words: str, events: Sequence[Event[Any]] = (), name: object = ""
) -> None:
    """The events, or while there are none the board with these words."""
    show_exhibit(page, Exhibit(painter, View(YOU, (), board, ()), words, lambda _: events), name)


def try_openings(
    page: ChapterPage,
    painter: AnyPainter,
    opening: str,
    reply: Callable[[Tries], int],
    badge: Callable[[int], str],
    name: object = "",
) -> list[int]:
    """The game's first clash, to be tried again and again. Returns the cards tried, the latest last."""
    game = painter.game

    def events(tries: Tries) -> Sequence[Event[Any]]:
        return game.step(game.start(), (tries[-1], reply(tries)))[1] if tries else ()

    def cards(tries: Tries) -> list[int]:
        return [card for card in tries if isinstance(card, int)]

    def badges(tries: Tries) -> dict[int, str]:
        return {card: badge(card) for card in cards(tries)}

    return cards(show_exhibit(page, Exhibit(painter, game.view(game.start(), YOU), opening, events, badges), name))


class PracticeScreen(MatchScreen):
    def __init__(self, here: Visit, game: AnyGame, bot: str) -> None:
        self.keeper = UnsavedKeeper()
        super().__init__(here, MatchTable(self.keeper))
        self.who = bot  # or its disguise
        self.table.seat(Sitting.shuffled(game, (PERSON, bot)))

    @property
    def sitting(self) -> Sitting:
        return self.table.position().sitting

    def painter(self, snapshot: Snapshot) -> AnyPainter:
        return painter_against(self.here, snapshot.game, self.who)

    def compose(self, controls: Controls) -> Display:
        display = super().compose(controls)
        self.page_follows(display.reel)
        return display


def practise(page: ChapterPage, game: AnyGame, bot: str, disguise: str | None = None) -> PracticeScreen:
    """A practice match, which the parts of a chapter share."""
    screen = page.here.held(f"practice {game.name}", lambda: PracticeScreen(page.here, game, bot))
    screen.who = disguise or bot
    with page.toy:
        screen.mount("toy-table")
    return screen
