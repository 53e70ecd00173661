"""The shells won, the tries made, and what they open."""

import json
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from enum import StrEnum, auto
from itertools import product
from typing import Any

from ..school.documents import amount, count, parsed
from ..storage.save.save import Save

_KIND = "cruise"


class Port(StrEnum):
    """In the order of sailing. The values name drawings, and are kept in the save."""

    ABOARD = auto()
    ARUBA = auto()
    CURACAO = auto()
    BARBADOS = auto()
    ANTIGUA = auto()
    SAN_JUAN = auto()


class ShellTask(StrEnum):
    TOURNAMENT = auto()
    CHALLENGE = auto()
    TRIAL = auto()


PORTS, TASKS = tuple(Port), tuple(ShellTask)
SHELLS = len(PORTS) * len(TASKS)


@dataclass(frozen=True)
class TaskRecord:
    """Of one task at one port."""

    won: bool = False
    tries: int = 0
    best: float | None = None  # A place, antes given up or a score. No aided try counts.
    aided: bool = False  # The odds were opened while a hand of the open tournament was waiting.

    def store(self, save: Save, port: Port, task: ShellTask) -> None:
        save.store_document(_KIND, f"{port}/{task}", json.dumps(asdict(self)))


@dataclass(frozen=True)
class Logbook:
    records: Mapping[tuple[Port, ShellTask], TaskRecord] = field(default_factory=dict)

    @classmethod
    def read(cls, save: Save) -> "Logbook":
        kept = save.documents(_KIND)
        found = {(p, t): parsed(kept.get(f"{p}/{t}"), _record) for p, t in product(PORTS, TASKS)}
        return cls({key: record for key, record in found.items() if record})

    def of(self, port: Port, task: ShellTask) -> TaskRecord:
        return self.records.get((port, task), TaskRecord())

    def shells_at(self, port: Port) -> int:
        return sum(self.of(port, task).won for task in TASKS)

    @property
    def shells(self) -> int:
        return sum(map(self.shells_at, PORTS))

    @property
    def reached(self) -> Port:
        """The furthest stop that is open: any one shell opens the next."""
        passed = [place + 1 for place, port in enumerate(PORTS) if self.shells_at(port)]
        return PORTS[min(max(passed, default=0), len(PORTS) - 1)]

    def is_open(self, port: Port) -> bool:
        return PORTS.index(port) <= PORTS.index(self.reached)

    @property
    def backs(self) -> tuple[Port, ...]:
        """The ports whose card backs have been won."""
        return tuple(port for port in PORTS if self.shells_at(port) == len(TASKS))


def _record(kept: Any) -> TaskRecord:
    best = None if kept["best"] is None else amount(kept["best"])
    return TaskRecord(kept["won"] is True, count(kept["tries"]), best, kept["aided"] is True)
