"""The one table: what a tab shows of a table of the service, and the component that draws it."""
