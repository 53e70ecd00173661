"""Wide drawings, such as the wall behind the dealer, fitted to an area of any shape."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter

from ...style.art import art_aspect, draw_art

# How much of a drawing may be reflected at each end, short of its one sun or moon.
_REFLECTED = 0.25
_OVERLAP = 3


def paint_panorama(painter: QPainter, name: str, area: QRectF) -> None:
    """A narrow area shows the drawing's middle, and a wide one reflects its ends."""
    aspect = art_aspect(name)
    width = max(aspect * area.height(), area.width() / (1 + 2 * _REFLECTED))
    box = QRectF(-width / 2, area.bottom() - width / aspect, width, width / aspect)
    # The reflections go first and tuck under, so that no seam shows.
    for shift in (_OVERLAP - width, width - _OVERLAP, 0):
        middle = area.center().x() + shift
        part = area.intersected(box.translated(middle, 0))
        if not part.isEmpty():
            painter.save()
            painter.setClipRect(part, Qt.ClipOperation.IntersectClip)
            painter.translate(middle, 0)
            painter.scale(-1 if shift else 1, 1)
            draw_art(painter, name, box)
            painter.restore()
