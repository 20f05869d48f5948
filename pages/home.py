"""Home: what the games are, and one obvious way in."""

from pages.app.session import visit
from pages.views.home import overview

overview.show(visit())
