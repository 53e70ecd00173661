"""Cards for a list, where a whole face would be too small to read: the index alone."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPixmap

from ...model.cards import Card
from ..style.art import draw_index
from ..style.pixmaps import PIXMAPS

_PAPER = "#fffdf7"
_INDEX = QRectF(6.25, 8.75, 50, 113.75)  # Where the artwork has it.


def small_card(card: Card, size: QSize, ratio: float, four_colour: bool) -> QPixmap:
    def paint(painter: QPainter) -> None:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(_PAPER))
        corner = size.width() / 7
        painter.drawRoundedRect(QRectF(0, 0, size.width(), size.height()), corner, corner)
        zoom = 0.88 * size.height() / _INDEX.height()
        painter.translate(size.width() / 2, size.height() / 2)
        painter.scale(zoom, zoom)
        painter.translate(-_INDEX.center())
        draw_index(painter, card, four_colour)

    return PIXMAPS.get(("small card", card, four_colour), size, ratio, paint)
