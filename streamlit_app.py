"""The app's entry: navigation."""

from pages.parts import shell

shell.navigate().run()
