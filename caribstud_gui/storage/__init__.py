"""The save, table files and export. No Qt."""
