"""The felt, under a lamp."""

from PySide6.QtGui import QPainter, QPainterPath

from ...style.looks import Look
from ...style.paint import mix, radial, tint
from .textures import grain, motif


def paint_cloth(painter: QPainter, look: Look, outline: QPainterPath) -> None:
    """Its woven pattern shows only away from the light, where nothing is printed."""
    area = outline.boundingRect()
    lit, middle, shaded = look.felt
    side = max(28, min(area.width(), 3 * area.height()) / 30)
    painter.fillPath(outline, mix(shaded, middle, 0.25))
    painter.fillPath(outline, motif(painter, look, side, tint(look.accent, 0.3)))
    lamp = (area.center().x(), area.top() + 0.46 * area.height())
    light = (lit, mix(lit, middle, 0.2), tint(middle, 0.9), tint(shaded, 0.76))
    painter.fillPath(outline, radial(*lamp, 0.58 * area.width(), 0.86 * area.height(), *light))
    painter.fillPath(outline, grain(painter))
