"""A round portrait in a brass rim."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPainterPath, QPen

from ...style.pixmaps import Paint
from .brushes import BRASS, downwards, tint


def paint_medallion(painter: QPainter, diameter: int, paint_sitter: Paint) -> None:
    rim = max(1.6, diameter / 22)
    whole = QRectF(0, 0, diameter, diameter)
    radius = (diameter - rim) / 2 - 0.5
    ring = _circle(whole.center(), radius)
    painter.save()
    # A clip's edge is ragged, but the rim covers it.
    painter.setClipPath(ring, Qt.ClipOperation.IntersectClip)
    paint_sitter(painter)
    painter.restore()
    painter.strokePath(_circle(whole.center(), radius - rim / 2), QPen(tint("black", 0.35), rim))
    painter.strokePath(ring, QPen(downwards(whole, *BRASS), rim))


def _circle(centre: QPointF, radius: float) -> QPainterPath:
    path = QPainterPath()
    path.addEllipse(centre, radius, radius)
    return path
