"""The small pictures that the chart repeats."""

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QPainter

from ..felt.plan import around
from ..style import theme
from ..style.art import art_pixmap
from ..style.paint import pool


def draw_cached(painter: QPainter, art: str, box: QRectF) -> None:
    """At the next multiple of eight pixels, so that a picture in motion is not drawn anew."""
    ratio = painter.device().devicePixelRatioF()
    width = (int(box.width()) // 8 + 1) * 8
    picture = art_pixmap(art, QSize(width, round(width * box.height() / box.width())), ratio)
    painter.drawPixmap(box, picture, QRectF(picture.rect()))


def draw_shell(painter: QPainter, x: float, y: float, side: float, won: bool) -> None:
    if won:
        pool(painter, x, y, side * 0.8, side * 0.8, theme.GLOW, 0.35)
    art = "cruise/shell-won" if won else "cruise/shell-open"
    draw_cached(painter, art, around(QPointF(x, y), side, side))
