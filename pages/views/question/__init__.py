"""The class's question, on a pupil's device and on the projector."""
