"""Play: choose a game and an opponent, then sit at the table."""

from pages.app.session import visit
from pages.views.play import lobby, table
from pages.views.play.playing import live
from pages.widgets.picking import shown_variant

here = visit()
now = live()
if (variant := shown_variant(here, now.variant)) != now.variant:
    now.turn_to(variant)
stored = now.table()
if here.came_from:  # a link from Home leads to the match in progress, or else to a new one
    now.choosing = here.came_from == "home" and stored is not None and stored.sitting.match.outcome.over
if stored and not now.choosing:
    table.show(here, now, stored)
else:
    lobby.show(here, now)
