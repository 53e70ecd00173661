"""The carpet round the table."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from ...style.looks import Look
from ...style.paint import tint, vertical
from ...style.theme import GOLD
from .textures import motif


def paint_floor(painter: QPainter, look: Look, area: QRectF) -> None:
    side = max(44, min(area.width(), 2 * area.height()) / 22)
    painter.fillRect(area, QColor(look.floor))
    painter.fillRect(area, motif(painter, look, side, tint(GOLD, 0.12)))
    painter.fillRect(
        area, vertical(area.top(), area.bottom(), tint("black", 0), tint("black", 0.35))
    )
