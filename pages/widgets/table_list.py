"""The room's tables that a player can join, watch or go back to."""

import time

import streamlit as st

from engine.room import hall
from engine.room.shared_table import LISTED, SharedTable
from engine.tables.sitting import Sitting
from engine.variants import variant_of
from pages.app.door import door
from pages.app.session import Visit, script
from pages.widgets.markup import plain

RECENT = 2 * hall.HOUR  # for which others' tables are listed after their last change
ICONS = {"back": "↩️", "join": "🪑", "watch": "👀"}


def _way_in(here: Visit, table: SharedTable, sitting: Sitting) -> str | None:
    gathering = table.gathering
    if sitting.match.outcome.over:
        return None
    if here.player.id == gathering.host or table.seat_of(here.player.id) is not None:
        return "back"
    if not gathering.host or table.keeper.changed < time.time() - RECENT:
        return None
    return "watch" if gathering.started or "" not in gathering.places else "join"


def _lines(here: Visit, ways: tuple[str, ...]) -> None:
    t, found = here.t, [(_way_in(here, table, sitting), table, sitting) for table, sitting in hall.tables()]
    for way in ways:
        for _, table, sitting in (each for each in found if each[0] == way):
            game, names = t(f"games.{variant_of(sitting.match.game).name}.name"), filter(None, sitting.seats.names)
            label = f"**{plain(t(f'together.list.{way}'))}** {plain(' · '.join((game, *names)))}"
            st.page_link(script("play"), label=label, icon=ICONS[way], query_params={"table": table.id})


def show(here: Visit, *, watching: bool = False) -> None:
    """It keeps itself up to date while others may be about. `watching` adds the tables that have no free seat."""
    ways = ("back", "join", "watch") if watching else ("back", "join")
    if door.urls or watching:
        here.follow(LISTED)
    with st.container(key="open-tables", gap="xsmall"):
        _lines(here, ways)
