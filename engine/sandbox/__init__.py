"""Positions set up by hand, why one is impossible, and playing on from one."""
