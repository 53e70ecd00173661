"""Plays a script of timed steps. Nothing depends on a step running, so any script can be cut."""

from collections.abc import Callable
from functools import cache
from time import perf_counter
from typing import NamedTuple

from PySide6.QtCore import QObject, Qt, QTimer

_FRAME_MS = 16


class Tween(NamedTuple):
    start: float
    length: float
    apply: Callable[[float], object]  # Given its progress, and always 1 at the last.

    def advance(self, now: float) -> bool:
        """Whether it has finished."""
        finished = now >= self.start + self.length
        if now >= self.start:
            self.apply(1 if finished else (now - self.start) / self.length)
        return finished


class Script:
    """Times are milliseconds at normal speed. `now` is where the next step will go."""

    def __init__(self) -> None:
        self.tweens: list[Tween] = []
        self.now = 0.0

    @property
    def length(self) -> float:
        return max([self.now, *(tween.start + tween.length for tween in self.tweens)])

    def tween(self, length: float, apply: Callable[[float], object], after: float = 0) -> None:
        self.tweens.append(Tween(self.now + after, length, apply))

    def cue(self, action: Callable[[], object], after: float = 0) -> None:
        self.tween(0, lambda _: action(), after)

    def wait(self, length: float) -> None:
        self.now += length

    def later(self, length: float, write: Callable[[], Callable[[float], object]]) -> None:
        """A tween that is not written until its time comes."""
        written = cache(write)
        self.tween(length, lambda progress: written()(progress))

    def player(self, length: float) -> Callable[[float], None]:
        """The whole script as one tween of another."""
        waiting = sorted(self.tweens, key=lambda tween: tween.start)

        def play(progress: float) -> None:
            waiting[:] = [tween for tween in waiting if not tween.advance(progress * length)]

        return play


class Timeline(QObject):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.clock: Callable[[], float] = perf_counter  # A recording sets its own time.
        self._tweens: list[Tween] = []
        self._length = self._pace = self._began = 0.0
        self._then: Callable[[], object] | None = None
        self._timer = QTimer(self)
        self._timer.setInterval(_FRAME_MS)
        self._timer.setTimerType(Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self.advance)

    @property
    def running(self) -> bool:
        return self._then is not None

    def play(self, script: Script, pace: float, then: Callable[[], object]) -> None:
        """`pace` multiplies every time. `then` is called once, whether played out or cut short."""
        self._tweens = sorted(script.tweens, key=lambda tween: tween.start)
        self._length, self._pace, self._then = script.length, pace, then
        self._began = self.clock()
        self._timer.start()
        self.advance()

    def finish(self) -> None:
        then, self._then, self._tweens = self._then, None, []
        self._timer.stop()
        if then:
            then()

    def advance(self) -> None:
        # A frame ahead of the clock, so that the very first frame already shows movement.
        now = (1000 * (self.clock() - self._began) + _FRAME_MS) / self._pace
        if now >= self._length:
            self.finish()
            return
        self._tweens = [tween for tween in self._tweens if not tween.advance(now)]
