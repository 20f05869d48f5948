"""The rules, each written once."""
