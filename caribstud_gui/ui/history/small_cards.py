"""Cards for a list, where a whole face would be too small to read: the index alone."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPixmap, QPixmapCache

from ...model.cards import Card
from ..style.art import blank_pixmap, draw_index

_PAPER = "#fffdf7"
_INDEX = QRectF(6.25, 8.75, 50, 113.75)  # Where the artwork has it.


def small_card(card: Card, size: QSize, ratio: float, four_colour: bool) -> QPixmap:
    key = f"small {card} {four_colour} {size.width()} {size.height()} {ratio}"
    pixmap = QPixmap()
    if QPixmapCache.find(key, pixmap):
        return pixmap
    pixmap = blank_pixmap(size, ratio)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(_PAPER))
        corner = size.width() / 7
        painter.drawRoundedRect(QRectF(0, 0, size.width(), size.height()), corner, corner)
        zoom = 0.88 * size.height() / _INDEX.height()
        painter.translate(size.width() / 2, size.height() / 2)
        painter.scale(zoom, zoom)
        painter.translate(-_INDEX.center())
        draw_index(painter, card, four_colour)
    QPixmapCache.insert(key, pixmap)
    return pixmap
