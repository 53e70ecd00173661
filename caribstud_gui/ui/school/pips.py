"""A row of marks that shows how far a round, a lesson or a challenge has got."""

from collections.abc import Sequence
from enum import Enum

from PySide6.QtCore import QPointF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from ..style import theme

_STEP = 24  # The marks are drawn at this size, and scaled to fit.


class Pip(Enum):
    DONE = theme.GOLD
    RIGHT = theme.MINT
    WRONG = theme.CORAL

    @classmethod
    def of(cls, right: bool) -> "Pip":
        return cls.RIGHT if right else cls.WRONG


class Pips(QWidget):
    """Only a picture: its owner says the same in words."""

    def __init__(self, step: int = _STEP) -> None:
        super().__init__()
        self._step = step
        self.marks: Sequence[Pip | None] = ()
        self.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)

    def show_marks(self, marks: Sequence[Pip], count: int) -> None:
        self.marks = (*marks, *[None] * (count - len(marks)))
        self.updateGeometry()
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(min(self._step * len(self.marks), 360), self._step)

    def paintEvent(self, event: QPaintEvent) -> None:
        scale = min(self._step, self.width() / max(1, len(self.marks))) / _STEP
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.translate(scale * _STEP / 2, self.height() / 2)
            painter.scale(scale, scale)
            for mark in self.marks:
                _draw(painter, mark)
                painter.translate(_STEP, 0)


def _draw(painter: QPainter, mark: Pip | None) -> None:
    if mark is None:
        painter.setPen(QPen(QColor(theme.DISABLED), 2))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawEllipse(QPointF(), 7, 7)
        return
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(mark.value))
    radius = 8 if mark is Pip.DONE else 10
    painter.drawEllipse(QPointF(), radius, radius)
    painter.setPen(QPen(QColor(theme.INK), 2, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap))
    if mark is Pip.RIGHT:
        painter.drawPolyline([QPointF(-4, 0), QPointF(-1, 4), QPointF(4, -4)])
    elif mark is Pip.WRONG:
        painter.drawLine(-4, -4, 4, 4)
        painter.drawLine(-4, 4, 4, -4)
