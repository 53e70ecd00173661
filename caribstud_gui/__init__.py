"""Caribbean Stud: a play-money casino table with exact odds."""

__version__ = "1.0.0"
