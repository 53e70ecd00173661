"""What every benchmark reports."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Figure:
    what: str
    measured: str
    baseline: str  # From the same run; empty where the target is absolute.
    target: str
    met: bool


def ratio(what: str, measured: float, baseline: float, unit: str, most: float) -> Figure:
    digits = 0 if baseline >= 50 else 1
    shown = f"{measured:.{digits}f} {unit}, {measured / baseline:.2f}×"
    return Figure(
        what, shown, f"{baseline:.{digits}f} {unit}", f"≤ {most}×", measured <= most * baseline
    )
