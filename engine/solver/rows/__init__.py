"""Search for the row games: guess the hidden hands, then play the deal out many times."""
