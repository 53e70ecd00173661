"""caribstud-odds: the calculator for the command line. It never imports Qt."""

from .program import main

__all__ = ["main"]
