"""The guided game's lines: which one is due, and how it is shown. The store keeps the rules that are still to teach."""

from htpy import Element, b, div, p

from engine.lessons.quick import QUICK_STARTS, UNTAUGHT
from engine.lessons.quick.start import Line
from engine.store.player_store import PlayerStore
from engine.tables.match_table import Snapshot
from engine.tables.turns import Turn
from engine.text.catalogue import Text
from engine.variants import variant_of
from pages.widgets.markup import suited
from pages.widgets.table.controls import Controls, Work
from pages.widgets.table.frames import worth_telling


def _untaught(store: PlayerStore, variant: str) -> list[str]:
    return store.note(UNTAUGHT + variant, list[str]) or []


def due(store: PlayerStore, snapshot: Snapshot, turn: Turn | None) -> tuple[int | None, Line] | None:
    """How many frames of the latest turn lead up to the next line, unless all do, and that line."""
    variant = variant_of(snapshot.game).name
    start = QUICK_STARTS.get(variant)
    if not (snapshot.seats.guided and start and start.game == snapshot.game):
        return None
    untaught = _untaught(store, variant)
    if turn and (within := start.line_within(worth_telling(turn.events), untaught)):
        return within
    line = start.line_before(snapshot.view, untaught) if snapshot.view else None
    return (None, line) if line else None


def tick_off(store: PlayerStore, snapshot: Snapshot, line: Line) -> None:
    variant, taught = variant_of(snapshot.game).name, line.rules.split()
    store.set_note(UNTAUGHT + variant, [rule for rule in _untaught(store, variant) if rule not in taught])


def rule_card(t: Text, controls: Controls, line: Line, understood: Work) -> Element:
    return div(".new-rule.at-rest", role="status")[
        p[b[t("quick.new_rule")], " ", suited(t(line.words))],
        controls.tool("understood", t("quick.understood"), understood, "primary onward", strict=True),
    ]
