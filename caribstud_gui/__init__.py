"""Caribbean Stud: a play-money casino table with exact odds."""

__version__ = "2.0.0"
