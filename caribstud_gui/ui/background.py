"""Work that can outlast a frame, run off the GUI thread."""

import threading
from collections.abc import Callable
from contextlib import suppress
from functools import cache, partial
from queue import SimpleQueue
from typing import TypeVar

from PySide6.QtCore import QObject, Qt, Signal
from shiboken6 import isValid

from ..odds.progress import Progress as Progress

T = TypeVar("T")
Done = Callable[[T], object]
Failed = Callable[[Exception], object] | None
_LEAST_NEWS = 0.01


class Cancelled(Exception):
    """Nobody wants the job's result any more."""


class _Courier(QObject):
    """Carries results to the GUI thread. It is never deleted, as a dialog can be mid-signal."""

    arrived = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.arrived.connect(self._hand_over, Qt.ConnectionType.QueuedConnection)

    def _hand_over(self, call: Callable[[], None]) -> None:
        call()


_courier = cache(_Courier)


def _serve(jobs: "SimpleQueue[Callable[[], None] | None]") -> None:
    while job := jobs.get():
        job()
        del job  # It holds its owner, which must be free to go while this thread waits.


class Background(QObject):
    """Runs one job at a time for its parent, and delivers only the latest job's result.

    A job that is replaced before it starts never runs, and a result that arrives after its parent
    has gone is dropped. Jobs must not touch widgets.
    """

    progressed = Signal(float)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._ticket = 0
        self.busy = False
        self._waiting: Callable[[], object] | None = None
        self._deliver: Callable[[object], None] | None = None
        self._courier = _courier()
        self._jobs: SimpleQueue[Callable[[], None] | None] | None = None

    def run(self, job: Callable[[], T], done: Done[T], failed: Failed = None) -> None:
        """Call `done` or `failed` on the GUI thread. With no `failed`, an error is raised there."""

        def deliver(result: object) -> None:
            if not isinstance(result, Exception):
                done(result)  # type: ignore[arg-type]
            elif failed:
                failed(result)
            else:
                raise result

        self.cancel()
        self._waiting, self._deliver = job, deliver
        self._start_next()

    def run_with_progress(
        self, job: Callable[[Progress], T], done: Done[T], failed: Failed = None
    ) -> None:
        """As `run`. The job ends at its next report once it is cancelled, replaced or orphaned."""
        ticket, told = self._ticket + 1, 0.0

        def progress(share: float) -> None:
            nonlocal told
            if ticket != self._ticket or not isValid(self):
                raise Cancelled
            if abs(share - told) >= _LEAST_NEWS:
                told = share
                self._send(partial(self._on_progress, ticket, share))

        self.run(partial(job, progress), done, failed)

    def cancel(self) -> None:
        self._ticket += 1
        self._waiting = self._deliver = None

    def _start_next(self) -> None:
        if self.busy or not self._waiting:
            return
        job, self._waiting, self.busy = self._waiting, None, True
        if not self._jobs:
            self._jobs = SimpleQueue()
            self.destroyed.connect(lambda _=None, jobs=self._jobs: jobs.put(None))
            # One thread for life, since each new one would keep a count's memory of its own.
            # A daemon, so that quitting never waits for a count.
            threading.Thread(target=_serve, args=(self._jobs,), daemon=True).start()
        self._jobs.put(partial(self._work, self._ticket, job))

    def _work(self, ticket: int, job: Callable[[], object]) -> None:
        try:
            result = job()
        except Exception as error:
            result = error
        self._send(partial(self._on_finished, ticket, result))

    def _send(self, call: Callable[[], None]) -> None:
        with suppress(RuntimeError):  # The game is quitting.
            self._courier.arrived.emit(call)

    def _on_progress(self, ticket: int, share: float) -> None:
        if isValid(self) and ticket == self._ticket:
            self.progressed.emit(share)

    def _on_finished(self, ticket: int, result: object) -> None:
        if not isValid(self):
            return
        self.busy = False
        self._start_next()
        if ticket == self._ticket and (deliver := self._deliver):
            self._deliver = None
            deliver(result)
