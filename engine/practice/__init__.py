"""Puzzles from played positions, and a schedule on which a player's own mistakes and missed rules come back."""

from .schedule import due

__all__ = ["due"]
