"""Courses, played by the real engine."""
