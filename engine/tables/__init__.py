"""Who sits where at a match, and the opponents' part in it."""
