"""The games, their opponents, lessons and words. Knows nothing of the browser."""
