"""Play: choose a game and an opponent, then sit at the table."""

from pages.parts import lobby, shell, table
from pages.parts.picking import linked_variant
from pages.parts.playing import live

here = shell.open_page("play")
now = live()
if (variant := linked_variant(here)) and variant != now.variant:
    now.go_to(variant)
if not now.choosing and (kept := now.table()):
    table.show(here, now, kept)
else:
    lobby.show(here, now)
