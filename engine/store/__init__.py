"""What lasts: the SQLite file, its migrations, and player files."""
