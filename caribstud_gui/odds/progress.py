"""How a long count reports, and how it is cancelled."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from threading import Lock

# It is told the share done, from 0 to 1, and may raise anything to abandon the work.
Progress = Callable[[float], None]

_PATIENCE = 0.05  # Seconds between chances to cancel, while another thread counts.


def unwatched(share: float) -> None:
    """The progress of a count that nobody is waiting to see."""


def stage(progress: Progress, start: float, end: float) -> Progress:
    """The progress of one stage, which takes the whole from `start` to `end`."""
    return lambda share: progress(start + share * (end - start))


def part_of(progress: Progress, number: int, parts: int) -> Progress:
    """The progress of one of several equal steps, counted from 0."""
    return stage(progress, number / parts, (number + 1) / parts)


@contextmanager
def taking_turns(lock: Lock, progress: Progress) -> Iterator[None]:
    """Hold `lock`. Waiting for it can be cancelled, as counting can."""
    while not lock.acquire(timeout=_PATIENCE):
        progress(0)
    try:
        yield
    finally:
        lock.release()
