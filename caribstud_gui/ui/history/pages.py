"""Reading and wording a page of the history, off the GUI thread."""

from dataclasses import dataclass, field

from ...storage.save import history
from ...storage.save.database import Database
from ...storage.save.history import NEWEST, Filter, Record
from .rows import Cell, Entry, cells_of

PAGE = 100  # Hands.


@dataclass(frozen=True)
class Page:
    records: list[Record] = field(default_factory=list)
    newer: int = 0  # How many matching hands come before it.
    total: int = 0
    entries: list[Entry] = field(default_factory=list)  # The hands, and adjustments among them.
    cells: list[list[Cell]] = field(default_factory=list)


def newest_page(database: Database, wanted: Filter) -> Page:
    with database.separately() as own, own.reading():
        total = history.count_hands(own, wanted)
        records = history.hands_before(own, NEWEST, min(PAGE, total), wanted)
        return _page(own, wanted, records, 0, total)


def turn_to(
    database: Database, wanted: Filter, newer: int, total: int, after: int, before: int | None
) -> Page:
    """The page that ends just `before` one hand or, with None, starts just `after` another."""
    size = min(PAGE, total - newer)
    with database.separately() as own:
        if before is None:
            records = history.hands_after(own, after, size, wanted)[::-1]
        else:
            records = history.hands_before(own, before, size, wanted)
        return _page(own, wanted, records, newer, total)


def _page(
    database: Database, wanted: Filter, records: list[Record], newer: int, total: int
) -> Page:
    """An adjustment goes on the page of the last hand before it."""
    after = records[-1].id if records and newer + len(records) < total else 0
    later = history.hands_after(database, records[0].id, 1, wanted) if records and newer else []
    changes = history.adjustments(database, wanted, after, later[0].id if later else NEWEST)
    entries: list[Entry] = [*records, *changes]
    entries.sort(key=lambda entry: entry.id if isinstance(entry, Record) else entry.after_hand)
    entries.reverse()
    return Page(records, newer, total, entries, list(map(cells_of, entries)))
