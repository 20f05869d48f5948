"""Pure functions from a public board to a plotly figure."""
