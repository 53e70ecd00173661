"""The cruise's screen, which covers the felt while it is open."""

from collections.abc import Mapping, Sequence
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QHideEvent, QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QMainWindow

from ...cruise.logbook import PORTS, SHELLS, TASKS, Logbook, Port, ShellTask
from ...cruise.stops import STOPS
from ...cruise.tries import TryResult
from ...model.rules import Rules
from ...words.names import table_name
from ..announce import announce
from ..felt.room.floor import floor_pixmap
from ..widgets.screen import Screen
from . import words
from .page import CruisePage

Key = Qt.Key
_STEPS: dict[int, int] = {Key.Key_Left: -1, Key.Key_Right: 1, Key.Key_Up: -1, Key.Key_Down: 1}


class ChartScreen(Screen):
    played = Signal(object, object)  # A Port and a ShellTask.
    dismissed = Signal()
    lobby_wanted = Signal()

    def __init__(self, window: QMainWindow, rules: Mapping[Port, Rules]) -> None:
        page = CruisePage(rules[PORTS[0]])
        super().__init__(window, "cruise", page)
        self._page, self._rules = page, rules
        self._log = self._after_flight = Logbook()
        self._under_way: Sequence[tuple[Port, ShellTask]] = ()
        self._port, self._task = PORTS[0], TASKS[0]
        for port, stop in page.sea.stops.items():
            stop.table = table_name(rules[port])
            stop.focused.connect(partial(self._choose_port, port))
            stop.clicked.connect(stop.setFocus)
        for task, button in page.panel.tasks.items():
            button.focused.connect(partial(self._choose_task, task))
            button.clicked.connect(partial(self._play, task))
        page.panel.play.clicked.connect(lambda: self._play(self._task))
        page.back.clicked.connect(self.dismissed)
        page.news.landed.connect(self._on_landed)

    def open(
        self, log: Logbook, under_way: Sequence[tuple[Port, ShellTask]], at: Port | None
    ) -> None:
        """With no port given, at an unfinished try, or else where the next shell is to be won."""
        self._page.news.land()
        self._log, self._under_way = log, under_way
        wanting = [p for p in PORTS if log.is_open(p) and p not in log.backs] or [log.reached]
        self._port = at or next((port for port, _ in reversed(under_way)), wanting[-1])
        self._task = self._next_task(self._port)
        self._tell_standing()
        self._show()
        if self.isVisible():
            self._page.sea.stops[self._port].setFocus()
        else:
            self.show_with(self._page.sea.stops[self._port])
        announce(self, self._page.news.text())

    def tell(self, outcome: TryResult, *, moving: bool) -> None:
        """While a won shell is in the air, the chart is as it was without it."""
        news = words.news(outcome, self._log)
        self._page.news.tell(news, good=outcome.passed)
        announce(self, news)
        if not outcome.passed:
            self._choose_task(outcome.task)
        if outcome.new_shell and moving:
            self._after_flight, self._log = self._log, outcome.before
            self._show()
            stop = self._page.sea.stops[outcome.port]
            middle, side, turn = stop.shell_at(outcome.task)
            self._page.news.fly(stop.mapToParent(middle), side, turn)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, page = event.key(), self._page
        if page.news.flying:
            page.news.land()
        elif key in (Key.Key_Left, Key.Key_Right):
            place = min(max(PORTS.index(self._port) + _STEPS[key], 0), len(PORTS) - 1)
            page.sea.stops[PORTS[place]].setFocus()
        elif key in _STEPS and self._log.is_open(self._port):
            page.panel.tasks[TASKS[(TASKS.index(self._task) + _STEPS[key]) % len(TASKS)]].setFocus()
        elif event.isAutoRepeat():
            return
        elif key in _STEPS:
            self._refuse()
        elif key in (Key.Key_Return, Key.Key_Enter, Key.Key_Space):
            self._play(self._task)
        elif key == Key.Key_Escape:
            self.dismissed.emit()
        elif key == Key.Key_L:
            self.lobby_wanted.emit()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._page.news.land()

    def hideEvent(self, event: QHideEvent) -> None:
        self._page.news.land()
        super().hideEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, floor_pixmap(self.size(), self.devicePixelRatioF()))

    def _tell_standing(self) -> None:
        self._page.news.tell(words.standing_news(self._log), good=self._log.shells == SHELLS)

    def _next_task(self, port: Port) -> ShellTask:
        begun = [task for task in TASKS if (port, task) in self._under_way]
        unwon = [task for task in TASKS if not self._log.of(port, task).won]
        return [*begun, *unwon, *TASKS][0]

    def _choose_port(self, port: Port) -> None:
        if port is not self._port:
            self._page.news.land()
            self._port = port
            self._tell_standing()
            self._task = self._next_task(self._port)
            self._show()

    def _choose_task(self, task: ShellTask) -> None:
        self._task = task
        self._show()

    def _play(self, task: ShellTask) -> None:
        self._page.news.land()
        if self._log.is_open(self._port):
            self.played.emit(self._port, task)
        else:
            self._refuse()

    def _refuse(self) -> None:
        self._page.news.tell(words.closed(self._port))
        announce(self, self._page.news.text())

    def _on_landed(self) -> None:
        self._log = self._after_flight
        self._show()

    def _show(self) -> None:
        page, log, port = self._page, self._log, self._port
        page.show_log(log, port)
        begun = [task for task in TASKS if (port, task) in self._under_way]
        page.panel.show_stop(STOPS[port], self._rules[port], log, self._task, begun)
        for each, stop in page.sea.stops.items():
            task = self._task if each is port else self._next_task(each)
            stop.setAccessibleDescription(
                words.spoken_stop(STOPS[each], self._rules[each], log, task)
            )
