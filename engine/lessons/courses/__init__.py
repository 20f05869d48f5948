"""The five courses."""
