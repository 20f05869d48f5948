"""Strategy: short chapters to play with."""

from pages.parts import shell
from pages.parts.chapters import contents

contents.show(shell.open_page("strategy"))
