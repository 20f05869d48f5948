"""The chapters of the strategy notebook. Each is a module with a function for each of its parts."""
