"""The app's entry: navigation."""

from pages.app import shell

shell.navigate().run()
