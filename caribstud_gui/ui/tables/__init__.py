"""The player's own tables, and their editor."""
