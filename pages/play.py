"""Play: choose a game and an opponent, then sit at the table."""

from pages.app.session import visit
from pages.views.play import lobby
from pages.views.play.play_screen import screen_of
from pages.views.play.playroom import playroom
from pages.widgets.picking import shown_variant

here = visit()
room = playroom(here)
if (variant := shown_variant(here, room.variant)) != room.variant:
    room.turn_to(variant)
stored = room.table.current()
if here.came_from:  # a link from Home leads to the match in progress, or else to a new one
    room.choosing = here.came_from == "home" and stored is not None and stored.sitting.match.outcome.over
if stored and not room.choosing:
    screen_of(here, room).mount("play")
else:
    lobby.show(here, room)
