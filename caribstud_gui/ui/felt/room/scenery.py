"""Pictures for the lobby and the table editor."""

from functools import partial

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QPixmap

from ...style.looks import Look
from ...style.paint import box
from ...style.pixmaps import PIXMAPS
from .people import Mood, Pose, dealer_box, paint_dealer
from .room import paint_cloth, paint_panorama
from .table import paint_ledge

# Shares of a vignette's height.
_WALL, _LEDGE = 0.405, 0.045


def paint_seascape(painter: QPainter, area: QRectF) -> None:
    """The bay at night, which fades into the lobby's background at the bottom."""
    paint_panorama(painter, "seascape", area)


def vignette_pixmap(look: Look, size: QSize, ratio: float) -> QPixmap:
    """The room and its dealer, above a bare stretch of its table."""
    width, height = size.width(), size.height()
    wall = QRectF(0, 0, width, round(_WALL * height))
    ledge = QRectF(0, wall.bottom(), width, _LEDGE * height)

    def paint(painter: QPainter) -> None:
        paint_cloth(painter, look, box(0, wall.bottom(), width, height - wall.bottom()))
        paint_panorama(painter, f"rooms/{look.key}", wall)
        paint_dealer(painter, look, Pose(mood=Mood.SMILING), dealer_box(wall))
        paint_ledge(painter, look, ledge)

    return PIXMAPS.get(("vignette", look.key), size, ratio, paint)


def swatch_pixmap(look: Look, size: QSize, ratio: float) -> QPixmap:
    paint = partial(paint_cloth, look=look, outline=box(0, 0, size.width(), size.height()))
    return PIXMAPS.get(("swatch", look.key), size, ratio, paint)
