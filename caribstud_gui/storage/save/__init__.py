"""The saved game: its format, history and backups."""
