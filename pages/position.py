"""Any position: enter what you knew at a real table, get the coach's advice, and play on."""

from pages.app.session import visit
from pages.views.position import layout

layout.show(visit())
