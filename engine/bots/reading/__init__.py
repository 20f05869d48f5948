"""The reader's model of a player: what it looks for, how it guesses, and how it puts that into words."""
