"""Counting every deal of a table, with NumPy. docs/developers/mathematics.md has the method."""
