"""Strategy: short chapters to play with."""

from pages.app import shell
from pages.views.strategy import contents

contents.show(shell.open_page("strategy"))
