"""Cards for a list, where a whole face would be too small to read: the index alone."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPixmap, QPixmapCache

from ....model.cards import Card
from ...art import CARD_ASPECT, blank_pixmap, card_art, draw_art

_PAPER = "#fffdf7"
# Where the artwork has its index, in card widths.
_INDEX = QRectF(0.025, 0.035, 0.2, 0.455)


def small_card(card: Card, size: QSize, ratio: float, four_colour: bool) -> QPixmap:
    name = card_art(card, four_colour)
    key = f"small {name} {size.width()} {size.height()} {ratio}"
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
        painter.setClipRect(_INDEX)
        draw_art(painter, name, QRectF(0, 0, 1, CARD_ASPECT))
    QPixmapCache.insert(key, pixmap)
    return pixmap
