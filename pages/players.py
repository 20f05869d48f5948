"""Players: siblings share a browser, each with their own progress and games."""

from pages.app.session import visit
from pages.views.players import household

household.show(visit())
