"""Practice: puzzles, repetitions and the puzzle of the day, with the player's progress beside them."""

from pages.app.session import visit
from pages.views.practice import layout

layout.show(visit())
