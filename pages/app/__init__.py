"""The server, the frame around every page, and what a tab holds."""
