"""Every word a user reads: one catalogue folder a language."""
