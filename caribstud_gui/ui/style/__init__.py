"""Colours, typefaces, looks and the pixmap cache."""
