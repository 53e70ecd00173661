"""Widgets that are painted by hand: the sunburst band, and a figure in gilt."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QWidget

from ..style.fonts import Face, scaled, text_font
from ..style.lettering import headline, measure
from ..style.ornament import stepped, sunburst
from ..style.paint import (
    inset,
)
from .flow import Row


class Painted(QWidget):
    def __init__(self, width: int = 0, height: int = 0) -> None:
        """The least size, at the usual size of text."""
        super().__init__()
        self.setMinimumSize(scaled(width), scaled(height))

    def draw(self, painter: QPainter, room: QRectF) -> None:
        raise NotImplementedError

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            self.draw(painter, QRectF(self.rect()))


class Sunburst(Painted):
    """A page's headline, on a sunburst. Fill `row`."""

    def __init__(self, sun: int = -60) -> None:
        """`sun` is how far from the left the rays start."""
        super().__init__()
        self._sun = sun
        self.row = Row(scaled(14))
        self.row.setContentsMargins(scaled(18), scaled(6), scaled(18), scaled(6))
        self.setLayout(self.row)

    def draw(self, painter: QPainter, room: QRectF) -> None:
        sunburst(painter, stepped(inset(room, 1), scaled(9)), scaled(self._sun), room.center().y())


class GiltFigure(QLabel):
    def __init__(self, figure: str, size: int) -> None:
        super().__init__(figure)
        self.setFont(text_font(Face.DISPLAY, size))

    def sizeHint(self) -> QSize:
        size = self.font().pixelSize()
        return QSize(round(measure(self.text(), size, Face.DISPLAY)) + 4, size + 6)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            size = self.font().pixelSize()
            headline(painter, self.text(), 1, self.height() / 2, size, align=0, tracking=0)
