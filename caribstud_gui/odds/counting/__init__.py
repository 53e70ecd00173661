"""Counting every deal of a table, with NumPy. docs/mathematics.md has the method."""
