"""The interface for users' own programs and notebooks, which the package exports. See docs/python.md."""
