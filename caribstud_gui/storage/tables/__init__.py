"""Table files, and the library of built-in and own tables."""
