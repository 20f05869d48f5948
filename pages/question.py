"""A pupil's answer to the position on the projector."""
