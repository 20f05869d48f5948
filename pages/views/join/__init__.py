"""The way in for a device: a plain page that needs no session."""
