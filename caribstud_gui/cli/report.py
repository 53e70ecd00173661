"""What the calculator prints: an answer, as JSON or as a page, and its progress until then."""

import sys
from argparse import Namespace
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from fractions import Fraction
from unicodedata import category, east_asian_width

from ..model.money import UNIT
from ..model.rules import Rules
from ..odds.progress import Progress
from ..odds.terms import Antes, antes
from ..words.catalogue import tr
from ..words.names import table_name
from ..words.numbers import Number, money_text, percent

Figures = dict[str, object]


@dataclass(frozen=True)
class Report:
    figures: Callable[[], Figures | list[Figures]]  # It is called in English.
    paragraphs: Sequence[str]  # Empty ones are left out.

    @property
    def text(self) -> str:
        # Most consoles' code pages have no true minus sign or dash.
        return "\n\n".join(filter(None, self.paragraphs)).replace("−", "-").replace("–", "-")


def number(exact: Antes) -> int | float:
    """For JSON, where a whole number keeps every digit."""
    return float(exact) if isinstance(exact, Fraction) else exact


def units(hundredths: int | None) -> int | float | None:
    """An amount for JSON: in dollars, or whatever the table's currency is."""
    return None if hundredths is None else number(antes(hundredths, UNIT))


def rate(share: Number, places: int) -> str:
    """A percentage that is not a chance, such as an edge or a return."""
    return percent(share, places, chance=False)


def table_heading(options: Namespace, rules: Rules, ante: int) -> str:
    """With the ante, if it was typed or it matters."""
    if not (options.ante or rules.max_payout):
        return table_name(rules)
    heading = tr("{table}, at an ante of {ante}")
    return heading.format(table=table_name(rules), ante=money_text(rules.currency, ante))


def columns(*rows: Sequence[str], figures: bool = True) -> str:
    """The first column to the left, and the others to the right if they hold figures."""
    widths = [max(map(_width, column)) for column in zip(*rows, strict=True)]

    def padded(place: int, cell: str) -> str:
        gap = " " * (widths[place] - _width(cell))
        return gap + cell if place and figures else cell + gap

    return "\n".join("  ".join(map(padded, range(len(row)), row)).rstrip() for row in rows)


@contextmanager
def status_line(doing: str = "") -> Iterator[Progress]:
    """One line of progress, rubbed out afterwards. It is shown only in a terminal."""
    doing, shown = doing or tr("Counting every deal"), ""

    def show(text: str) -> None:
        nonlocal shown
        if text != shown and sys.stderr and sys.stderr.isatty():
            print(f"\r{' ' * _width(shown)}\r{text}", end="", file=sys.stderr, flush=True)
            shown = text

    try:
        show(f"{doing}...")
        yield lambda share: show(f"{doing}... {rate(share, 0)}")
    finally:
        show("")


def _width(text: str) -> int:
    """In a terminal's cells. A Chinese character takes two, and a mark none."""
    shown = (letter for letter in text if category(letter) not in ("Cf", "Mn"))
    return sum(2 if east_asian_width(letter) in "WF" else 1 for letter in shown)
