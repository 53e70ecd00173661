"""The carpet round the table."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from ...style.looks import Look
from .brushes import BRASS, downwards, motif, tint


def paint_floor(painter: QPainter, look: Look, area: QRectF) -> None:
    side = max(44, min(area.width(), 2 * area.height()) / 22)
    painter.fillRect(area, QColor(look.floor))
    painter.fillRect(area, motif(painter, look, side, tint(BRASS[1], 0.2)))
    painter.fillRect(area, downwards(area, tint("black", 0), tint("black", 0.35)))
