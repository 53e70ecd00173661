"""Finds each table's edge off the GUI thread, quickest first."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QObject, Signal

from ...coach.counted import counted_estimate, kept_estimate
from ...model.rules import Rules
from ...odds.estimate import Estimate, estimate_key
from ...storage.save.save import Save
from ...storage.tables.library import TableEntry
from ..background import Background


@dataclass(frozen=True)
class EdgeCount:
    """How far one table's count has come."""

    edge: Estimate | None = None
    share: float = 0
    stopped: bool = False


class Edges(QObject):
    changed = Signal()

    def __init__(self, parent: QObject, save: Save) -> None:
        super().__init__(parent)
        self._save = save
        self._wanted: dict[str, Rules] = {}
        self._keys: dict[str, str] = {}  # From a table's key to its count's, which may be shared.
        self._counts: dict[str, EdgeCount] = defaultdict(EdgeCount)
        self._counting: str | None = None
        self._reader, self._counter = Background(self), Background(self)
        self._counter.progressed.connect(self._advance)

    def of(self, entry: TableEntry) -> EdgeCount:
        return self._counts[self._keys[entry.key]]

    def want(self, tables: Sequence[TableEntry], first: TableEntry) -> None:
        """Kept edges are all read first, so that none of them waits for a count.

        That of `first` is read at once: a screen reader is about to say it, and would say it twice.
        """
        self._keys = {entry.key: estimate_key(entry.rules) for entry in tables}
        if self.of(first).edge is None and (edge := kept_estimate(self._save, first.rules)):
            self._counts[self._keys[first.key]] = EdgeCount(edge)
        quickest_first = sorted(tables, key=lambda entry: len(entry.rules.exchange_fees))
        self._wanted = {self._keys[entry.key]: entry.rules for entry in quickest_first}
        unknown = {k: rules for k, rules in self._wanted.items() if self._counts[k].edge is None}
        save = self._save

        def read() -> dict[str, EdgeCount]:
            kept = {key: kept_estimate(save, rules) for key, rules in unknown.items()}
            return {key: EdgeCount(edge) for key, edge in kept.items() if edge}

        self._reader.run(read, self._note)

    def toggle(self, entry: TableEntry) -> None:
        """Cancels a count, or starts one that was cancelled."""
        self._note({self._keys[entry.key]: EdgeCount(stopped=not self.of(entry).stopped)})

    def _note(self, counts: dict[str, EdgeCount]) -> None:
        self._counts |= counts
        self._count_next()
        self.changed.emit()

    def _count_next(self) -> None:
        counts = self._counts
        waiting = [k for k in self._wanted if counts[k].edge is None and not counts[k].stopped]
        if self._counting in waiting[:1]:
            return
        self._counter.cancel()
        self._counting = waiting[0] if waiting else None
        if key := self._counting:
            save, rules = self._save, self._wanted[key]
            self._counter.run_with_progress(
                lambda progress: counted_estimate(save, rules, progress=progress),
                lambda edge: self._note({key: EdgeCount(edge)}),
                lambda error: self._give_up(key, error),
            )

    def _give_up(self, key: str, error: Exception) -> None:
        self._note({key: EdgeCount(stopped=True)})
        raise error

    def _advance(self, share: float) -> None:
        if self._counting:
            self._note({self._counting: EdgeCount(share=share)})
