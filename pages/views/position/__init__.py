"""The page for any position."""
