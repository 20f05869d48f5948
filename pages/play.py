"""Play: choose a game and who plays it, then sit at the table."""

import streamlit as st

from pages.app.query import asked
from pages.app.session import Visit, visit
from pages.views.play import gathering, lobby
from pages.views.play.play_screen import screen_of
from pages.views.play.playroom import Playroom, playroom
from pages.widgets.actions import redraw
from pages.widgets.picking import shown_variant


def _open_lobby(here: Visit, room: Playroom) -> None:
    """Obey `?mode=` once, and take it out of the address."""
    is_obeyed = here.leaving and here.leaving.get("moved") and "mode=" not in here.leaving["address"]
    if (mode := st.query_params.get("mode")) in lobby.MODES and not is_obeyed:
        room.choosing, room.mode = True, mode
        here.forward_to("play", game=room.variant)
        redraw()


def _own_table(here: Visit) -> None:
    room = playroom(here)
    if (variant := shown_variant(here, room.variant)) != room.variant:
        room.turn_to(variant)
    stored = room.table.current()
    if here.came_from:  # a link from Home leads to the match in progress, or else to a new one
        room.choosing = here.came_from == "home" and stored is not None and stored.sitting.match.outcome.over
    _open_lobby(here, room)
    if stored and not room.choosing:
        screen_of(here, room).mount("play")
    else:
        lobby.show(here, room)


if shared := asked("table"):
    gathering.show(visit(), shared)
else:
    _own_table(visit())
