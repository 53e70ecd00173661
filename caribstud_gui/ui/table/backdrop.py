"""A picture that fills the window, and stretches with the stage until it is replaced."""

from PySide6.QtCore import QPoint, QRect, QSize
from PySide6.QtGui import QColor, QPainter, QPixmap, QRegion, QTransform

from ..style import theme


class Backdrop:
    def __init__(self) -> None:
        self.picture = QPixmap()
        self._drawn_for = (QSize(), QTransform())

    @property
    def drawn(self) -> bool:
        return not self.picture.isNull()

    @property
    def ratio(self) -> float:
        return self.picture.devicePixelRatio()

    def adopt(self, picture: QPixmap, size: QSize, to_window: QTransform) -> None:
        self.picture, self._drawn_for = picture, (size, to_window)

    def paint(self, painter: QPainter, size: QSize, to_window: QTransform) -> None:
        painter.save()
        if (size, to_window) != self._drawn_for:
            stretch = self._drawn_for[1].inverted()[0] * to_window
            whole = QRect(QPoint(), size)
            covered = stretch.mapRect(QRect(QPoint(), self._drawn_for[0])).adjusted(1, 1, -1, -1)
            painter.setClipRegion(QRegion(whole).subtracted(covered))
            painter.fillRect(whole, QColor(theme.FELT_DARK))
            painter.setClipping(False)
            painter.setTransform(stretch, combine=True)
        painter.drawPixmap(0, 0, self.picture)
        painter.restore()
