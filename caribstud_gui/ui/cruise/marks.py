"""The small pictures that the chart repeats."""

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QPainter

from ..felt.plan import around
from ..style import theme
from ..style.art import art_pixmap
from ..style.paint import fill, oval, poly, pool, stroke, vertical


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


def draw_tick(painter: QPainter, x: float, y: float, radius: float) -> None:
    fill(painter, oval(x, y, radius), vertical(y - radius, y + radius, "#5fd6a0", "#1b8a5c"))
    stroke(painter, oval(x, y, radius), "#c9f7df")
    mark = [(x + a * radius, y + b * radius) for a, b in ((-0.45, 0), (-0.12, 0.36), (0.46, -0.32))]
    stroke(painter, poly(mark, False), "#06281b", radius / 4.4)
