"""What every benchmark reports."""

from typing import NamedTuple


class Figure(NamedTuple):
    what: str
    measured: str
    baseline: str  # From the same run; empty where the target is absolute.
    target: str
    met: bool
