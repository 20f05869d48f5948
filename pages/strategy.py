"""Strategy: short chapters to play with."""

from pages.app.session import visit
from pages.views.strategy import contents

contents.show(visit())
