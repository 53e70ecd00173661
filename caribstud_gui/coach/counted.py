"""A table's results under optimal play, counted once and then kept in the save."""

import threading

from ..model.rules import Rules
from ..odds.edge import ROWS_VERSION, Edge, edge_from_rows, edge_key, edge_to_rows, table_edge
from ..odds.progress import Progress, unwatched
from ..storage.save.save import Save

_KIND = "edge"
_REPORT_SECONDS = 0.05
_under_way: dict[str, threading.Lock] = {}
_shares: dict[str, float] = {}  # How far each has come, for the threads that wait.


def kept_edge(save: Save, rules: Rules, ante: int | None = None) -> Edge | None:
    """It never counts. With no ante, it is for the table's minimum."""
    rows = save.sealed(_KIND, edge_key(rules, ante), ROWS_VERSION)
    return edge_from_rows(rows) if rows else None


def counted_edge(
    save: Save, rules: Rules, ante: int | None = None, progress: Progress = unwatched
) -> Edge:
    """Call it off the GUI thread. Threads that want the same count wait for one of them."""
    key = edge_key(rules, ante)
    lock = _under_way.setdefault(key, threading.Lock())

    def advance(share: float) -> None:
        _shares[key] = share
        progress(share)

    while not lock.acquire(timeout=_REPORT_SECONDS):
        progress(_shares.get(key, 0))
    try:
        if edge := kept_edge(save, rules, ante):
            return edge
        edge = table_edge(rules, ante=ante, progress=advance)
        save.store_sealed(_KIND, key, edge_to_rows(edge), ROWS_VERSION)
        return edge
    finally:
        _shares[key] = 0.0
        lock.release()
