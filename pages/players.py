"""Players: siblings share a browser, each with their own progress and games."""

from engine.room import roster
from pages.app.session import visit
from pages.views.players import household, in_class

here = visit()
if roster.pupils_at(here.browser.id) and not here.browser.is_owner:
    in_class.show(here)
else:
    household.show(here)
