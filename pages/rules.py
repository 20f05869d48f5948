"""Rules: a variant's whole rules beside a sandbox, with a score calculator and a kit to print."""

from pages.app.session import visit
from pages.views.rules import layout

layout.show(visit())
