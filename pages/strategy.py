from pages.parts import shell

shell.open_page("strategy")
