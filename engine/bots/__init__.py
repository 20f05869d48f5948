"""Opponents: each turns one seat's view into odds over its moves."""
