"""The computer players' faces."""

from enum import Enum

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QPixmap

from ....model.strategy import Style
from ...style.art import draw_art
from ...style.pixmaps import PIXMAPS
from .medallion import paint_medallion


class Feeling(Enum):
    NEUTRAL = "neutral"
    PLEASED = "pleased"
    DISAPPOINTED = "disappointed"


def portrait_pixmap(style: Style, feeling: Feeling, diameter: int, ratio: float) -> QPixmap:
    name = f"portraits/{style.value}-{feeling.value}"

    def paint_sitter(painter: QPainter) -> None:
        draw_art(painter, name, QRectF(0, 0, diameter, diameter))

    return PIXMAPS.get(
        ("portrait", name),
        QSize(diameter, diameter),
        ratio,
        lambda painter: paint_medallion(painter, diameter, paint_sitter),
    )
