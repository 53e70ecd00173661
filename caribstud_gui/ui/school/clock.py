"""A dial that counts down the seconds."""

from math import ceil

from PySide6.QtCore import QElapsedTimer, QRectF, QSize, QTimer, Signal
from PySide6.QtGui import QPainter, QPainterPath, QPaintEvent
from PySide6.QtWidgets import QLabel, QSizePolicy

from ...words.catalogue import tr
from ...words.numbers import number_text
from ..style import theme
from ..style.fonts import Face, scaled
from ..style.lettering import text
from ..style.paint import fill, inset, oval, stroke, tint

_TICK = 200  # Milliseconds.
_SIDE = 46


class Countdown(QLabel):
    """It stands still while the player cannot act: when it is covered, or the game is left."""

    expired = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("clock")
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self._whole = self.left = 1.0
        self._since, self._timer = QElapsedTimer(), QTimer(self)
        self._timer.setInterval(_TICK)
        self._timer.timeout.connect(self._on_tick)
        self.hide()

    @property
    def spoken(self) -> str:
        return tr("Seconds left: {count}.").format(count=number_text(ceil(self.left)))

    def wind(self, seconds: float) -> None:
        self._whole = self.left = seconds
        self.stop()
        self.spend(0)

    def run(self) -> None:
        if not self._timer.isActive() and self.left:
            self._since.start()
            self._timer.start()

    def stop(self) -> None:
        self._timer.stop()

    def spend(self, seconds: float) -> None:
        self.left = max(0, self.left - seconds)
        if not self.hasFocus():
            self.setAccessibleName(self.spoken)
        self.update()
        if not self.left:
            self.stop()
            self.expired.emit()

    def _on_tick(self) -> None:
        passed = min(1, self._since.restart() / 1000)  # Longer than that, the computer slept.
        if self.isVisible() and self.isEnabled() and self.isActiveWindow():
            self.spend(passed)

    def sizeHint(self) -> QSize:
        return QSize(scaled(_SIDE), scaled(_SIDE))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        side, share = min(self.width(), self.height()), self.left / self._whole
        box, line = inset(QRectF(0, 0, side, side), side / 14), side / 12
        face, arc = oval(side / 2, side / 2, box.width() / 2), QPainterPath()
        arc.arcMoveTo(box, 90)
        arc.arcTo(box, 90, 360 * share)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            fill(painter, face, theme.NIGHT)
            stroke(painter, face, tint(theme.BRASS, 0.3), line)
            stroke(painter, arc, theme.GOLD if share > 1 / 6 else theme.CORAL, line)
            seconds = number_text(ceil(self.left))
            text(painter, seconds, side / 2, side / 2, side / 3, Face.HEAVY, theme.CREAM, 0.5)
