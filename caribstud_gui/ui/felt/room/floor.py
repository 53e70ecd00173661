"""The patterned floor that lies under the lobby and the chart."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QPixmap

from ...style.looks import DEFAULT_LOOK
from ...style.pixmaps import PIXMAPS
from .room import paint_floor


def floor_pixmap(size: QSize, ratio: float) -> QPixmap:
    paint = partial(paint_floor, look=DEFAULT_LOOK, area=QRectF(QPointF(), size.toSizeF()))
    return PIXMAPS.get("floor", size, ratio, paint, slot="floor")
