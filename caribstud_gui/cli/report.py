"""An answer, as figures for JSON and as a page to read."""

from collections.abc import Sequence
from dataclasses import dataclass

from ..model.money import UNIT
from ..odds.terms import Antes, antes

Figures = dict[str, object]


@dataclass(frozen=True)
class Report:
    figures: Figures | list[Figures]
    paragraphs: Sequence[str]  # Empty ones are left out.

    @property
    def text(self) -> str:
        # Most consoles' code pages have no true minus sign or dash.
        return "\n\n".join(filter(None, self.paragraphs)).replace("−", "-").replace("–", "-")


def number(exact: Antes) -> int | float:
    """For JSON, where a whole number keeps every digit."""
    return exact if isinstance(exact, int) else float(exact)


def units(hundredths: int | None) -> int | float | None:
    """An amount for JSON: in dollars, or whatever the table's currency is."""
    return None if hundredths is None else number(antes(hundredths, UNIT))


def columns(*rows: Sequence[str]) -> str:
    """The first column to the left, and the figures to the right."""
    first, *widths = (max(map(len, column)) for column in zip(*rows, strict=True))
    return "\n".join(
        "  ".join([label.ljust(first), *map(str.rjust, cells, widths)]).rstrip()
        for label, *cells in rows
    )
