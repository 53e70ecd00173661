"""A round portrait in a brass rim."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter

from ...style.paint import brass, oval, stroke, tint
from ...style.pixmaps import Paint


def paint_medallion(painter: QPainter, diameter: int, paint_sitter: Paint) -> None:
    rim = max(1.6, diameter / 22)
    middle = diameter / 2
    radius = (diameter - rim) / 2 - 0.5
    ring = oval(middle, middle, radius)
    painter.save()
    # A clip's edge is ragged, but the rim covers it.
    painter.setClipPath(ring, Qt.ClipOperation.IntersectClip)
    paint_sitter(painter)
    painter.restore()
    stroke(painter, oval(middle, middle, radius - rim / 2), tint("black", 0.35), rim)
    stroke(painter, ring, brass(0, diameter), rim)
