"""Wide drawings, such as the wall behind the dealer, fitted to an area of any shape."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter

from ...style.art import art_aspect, draw_art

# How much of a drawing may be reflected at each end, short of what is in its middle.
_REFLECTED = 0.36


def paint_panorama(painter: QPainter, name: str, area: QRectF) -> None:
    """A narrow area shows the drawing's middle, and a wide one reflects its ends."""
    aspect = art_aspect(name)
    width = max(aspect * area.height(), area.width() / (1 + 2 * _REFLECTED))
    # Whole pixels, so that no seam shows.
    half = round(width / 2)
    box = QRectF(-half, area.bottom() - width / aspect, 2 * half, width / aspect)
    for shift in (0, -2 * half, 2 * half):
        middle = round(area.center().x()) + shift
        part = area.intersected(box.translated(middle, 0))
        if not part.isEmpty():
            painter.save()
            painter.setClipRect(part, Qt.ClipOperation.IntersectClip)
            painter.translate(middle, 0)
            painter.scale(-1 if shift else 1, 1)
            draw_art(painter, name, box)
            painter.restore()
