"""People on several devices: who has been let in, their shared tables, and a class."""
