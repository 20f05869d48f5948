"""The class, for the owner alone."""

from pages.app.session import visit
from pages.views.classroom import layout

layout.show(visit())
