"""A pupil's answer to the position on the projector."""

from pages.app.session import visit
from pages.views.question import layout

layout.show(visit())
