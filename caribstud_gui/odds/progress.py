"""How a long count reports, and how it is cancelled."""

from collections.abc import Callable, Hashable
from threading import Lock
from typing import Generic, TypeVar

# It is told the share done, from 0 to 1, and may raise anything to abandon the work.
Progress = Callable[[float], None]

_T = TypeVar("_T")
_PATIENCE = 0.05  # Seconds between chances to cancel, while another thread counts.


def unwatched(share: float) -> None:
    """The progress of a count that nobody is waiting to see."""


def stage(progress: Progress, start: float, end: float) -> Progress:
    """The progress of one stage, which takes the whole from `start` to `end`."""
    return lambda share: progress(start + share * (end - start))


def part_of(progress: Progress, number: int, parts: int) -> Progress:
    """The progress of one of several equal steps, counted from 0."""
    return stage(progress, number / parts, (number + 1) / parts)


class SharedCount(Generic[_T]):
    """Remembers the last answers of `count(progress, *key)`, for every thread.

    One count runs at a time, which bounds the memory. Waiting for it can be cancelled too.
    """

    def __init__(self, count: Callable[..., _T], remembered: int = 1) -> None:
        self._count, self._remembered, self._lock = count, remembered, Lock()
        self.answers: dict[Hashable, _T] = {}

    def __call__(self, progress: Progress = unwatched, *key: Hashable) -> _T:
        if known := self.answers.get(key):
            return known
        while not self._lock.acquire(timeout=_PATIENCE):
            progress(0)
        try:
            if key not in self.answers:
                self.answers[key] = self._count(progress, *key)
                if len(self.answers) > self._remembered:
                    del self.answers[next(iter(self.answers))]
            return self.answers[key]
        finally:
            self._lock.release()
