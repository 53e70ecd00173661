"""A table's results under optimal play, counted once and then kept in the save."""

import threading
from contextlib import suppress

from ..model.rules import Rules
from ..odds.edge import Edge, edge_from_text, edge_key, edge_to_text, table_edge
from ..odds.progress import Progress, unwatched
from ..storage.save.save import Save, SaveError

_KIND = "edge"
_REPORT_SECONDS = 0.05


class _Count:
    def __init__(self) -> None:
        self.under_way = threading.Lock()
        self.share = 0.0


_counts: dict[str, _Count] = {}


def kept_edge(save: Save, rules: Rules, ante: int | None = None) -> Edge | None:
    """It never counts. With no ante, it is for the table's minimum."""
    with suppress(SaveError, ValueError), save.database.separately() as database:
        if text := Save(database).document(_KIND, edge_key(rules, ante)):
            return edge_from_text(text)
    return None


def counted_edge(
    save: Save, rules: Rules, ante: int | None = None, progress: Progress = unwatched
) -> Edge:
    """Call it off the GUI thread. Threads that want the same count wait for one of them."""
    key = edge_key(rules, ante)
    count = _counts.setdefault(key, _Count())

    def advance(share: float) -> None:
        count.share = share
        progress(share)

    while not count.under_way.acquire(timeout=_REPORT_SECONDS):
        progress(count.share)
    try:
        if edge := kept_edge(save, rules, ante):
            return edge
        edge = table_edge(rules, ante=ante, progress=advance)
        with suppress(SaveError), save.database.separately() as database:  # It can be recounted.
            Save(database).store_document(_KIND, key, edge_to_text(edge))
        return edge
    finally:
        count.share = 0.0
        count.under_way.release()
