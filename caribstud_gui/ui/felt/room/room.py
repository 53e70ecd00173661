"""Everything at the table that stands still."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from ...style.art import art_aspect, draw_art
from ...style.looks import Look
from ...style.paint import tint
from .cloth import paint_cloth
from .floor import paint_floor
from .panorama import paint_panorama
from .rail import paint_ledge, paint_rail
from .shape import TableShape


def paint_room(
    painter: QPainter, look: Look, area: QRectF, shape: TableShape, wall: QRectF | None
) -> None:
    """The ledge fills the gap between the wall and the cloth. A small window has no wall."""
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    paint_floor(painter, look, area)
    paint_cloth(painter, look, shape.outline())
    inset = max(7, 0.45 * shape.rail)
    painter.fillPath(shape.band(-inset - max(1, inset / 16), -inset), tint(look.printing, 0.3))
    paint_rail(painter, look, shape)
    if wall is not None:
        paint_panorama(painter, f"rooms/{look.key}", wall)
        depth = shape.cloth.top() - wall.bottom()
        paint_ledge(painter, look, QRectF(wall.left(), wall.bottom(), wall.width(), depth))
        draw_art(painter, "tray", tray_box(shape, wall))
    painter.restore()


def tray_box(shape: TableShape, wall: QRectF) -> QRectF:
    """The dealer's chips, sunk into the ledge."""
    height = shape.cloth.top() - wall.bottom() + 0.11 * wall.height()
    width = min(height * art_aspect("tray"), 0.6 * wall.width())
    return QRectF(wall.center().x() - width / 2, wall.bottom(), width, width / art_aspect("tray"))
