"""What the Play page holds for a tab: which table it is at, or whether it is choosing a new game."""

from collections.abc import Callable
from typing import Any

from engine.game import AnyGame
from engine.lessons import quick
from engine.lessons.progress import NOTE
from engine.store.player_store import Entry, PlayerStore
from engine.tables.match_table import table_of
from engine.tables.sitting import PERSON, Sitting
from engine.variants import VARIANTS, variant_of
from pages.app.session import Visit


class Playroom:
    def __init__(self, store: PlayerStore) -> None:
        self.store = store
        last = store.note("table", str)
        self.variant: str = last if last in VARIANTS else next(iter(VARIANTS))
        self.table = table_of(store, self.variant)
        self.choosing, self.mode = False, "computer"  # and with whom
        self.shelved: Entry | None = None  # the unfinished match that has just had to leave the table

    def look_at(self, variant: str) -> None:
        self.variant, self.table, self.shelved = variant, table_of(self.store, variant), None

    def turn_to(self, variant: str) -> None:
        self.look_at(variant)
        self.store.set_note("table", variant)

    def go_to(self, variant: str) -> None:
        """To its table."""
        self.turn_to(variant)
        self.choosing = False

    def seat(self, sitting: Sitting) -> None:
        """Put a match on its table, and go there."""
        self._replace(variant_of(sitting.match.game).name, lambda: self.table.seat(sitting))

    def resume(self, entry: Entry) -> None:
        self._replace(entry.variant, lambda: self.store.resume(entry))

    def _replace(self, variant: str, work: Callable[[], object]) -> None:
        self.go_to(variant)
        earlier = self.table.current()
        work()
        now = self.table.current()
        if earlier and now and earlier.id != now.id and not earlier.sitting.match.outcome.over:
            self.shelved = self.store.entry(earlier.id)

    def begin(self, game: AnyGame, players: tuple[str, ...], **seats: Any) -> None:
        self.seat(Sitting.shuffled(game, players, **seats))

    def begin_against(self, game: AnyGame, opponent: str) -> None:
        self.begin(game, (PERSON, *[opponent] * (game.seats - 1)))

    def begin_guided(self, variant: str) -> None:
        """A short, gentle game in which the board previews each card, and a line teaches each rule that is new."""
        game, gentlest = VARIANTS[variant].first_game, VARIANTS[variant].gentlest
        if start := quick.QUICK_STARTS.get(variant):
            game, untaught = start.game, quick.untaught(self.store.notes(NOTE), VARIANTS[variant].course)
            self.store.set_note(quick.UNTAUGHT + variant, untaught)
        self.begin(game, (PERSON, *[gentlest] * (game.seats - 1)), guided=True)


def playroom(here: Visit) -> Playroom:
    return here.held("playroom", lambda: Playroom(here.store))


def go_to_guided_game(here: Visit, variant: str) -> None:
    playroom(here).begin_guided(variant)
    here.go_to("play", game=variant)
