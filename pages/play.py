"""Play: choose a game and an opponent, then sit at the table."""

from pages.app import shell
from pages.views.play import lobby, table
from pages.views.play.playing import live
from pages.widgets.picking import linked_variant

here = shell.open_page("play")
now = live()
if (variant := linked_variant(here)) and variant != now.variant:
    now.go_to(variant)
stored = now.table()
if here.came_from:  # a link from Home leads to the match in progress, or else to a new one
    now.choosing = here.came_from == "home" and stored is not None and stored.sitting.match.outcome.over
if stored and not now.choosing:
    table.show(here, now, stored)
else:
    lobby.show(here, now)
