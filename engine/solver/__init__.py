"""Exact solutions and compiled search."""
