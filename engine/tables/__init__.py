"""The table service, and the tables that it serves: matches, lessons, sandboxes and try-outs."""
