"""The textures of the cloth and the carpet."""

import random
from functools import cache

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import (
    QBrush,
    QColor,
    QImage,
    QPainter,
    QTransform,
    qRgba,
)

from ...style.art import draw_art
from ...style.looks import Look
from ...style.pixmaps import PIXMAPS

_GRAIN_SIDE = 192


def motif(painter: QPainter, look: Look, side: float, ink: QColor) -> QBrush:
    """The look's repeating pattern, in whole device pixels so that its tiles meet."""
    ratio = painter.device().devicePixelRatioF()
    pixels = max(8, round(side * ratio))
    tile = QRectF(0, 0, pixels, pixels)

    def paint(painter: QPainter) -> None:
        draw_art(painter, f"motifs/{look.key}", tile)
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceIn)
        painter.fillRect(tile, ink)

    key = ("motif", look.key, ink.rgba())
    return _unscaled(QBrush(PIXMAPS.get(key, QSize(pixels, pixels), 1, paint)), ratio)


def grain(painter: QPainter) -> QBrush:
    """The nap of the cloth, a speck to each device pixel."""
    return _unscaled(QBrush(_specks()), painter.device().devicePixelRatioF())


def _unscaled(brush: QBrush, ratio: float) -> QBrush:
    brush.setTransform(QTransform.fromScale(1 / ratio, 1 / ratio))
    return brush


@cache
def _specks() -> QImage:
    noise = random.Random(7).randbytes(_GRAIN_SIDE**2)
    image = QImage(noise, _GRAIN_SIDE, _GRAIN_SIDE, _GRAIN_SIDE, QImage.Format.Format_Indexed8)
    # Nearly all of them darken, so that the printing keeps its contrast.
    dark = [qRgba(0, 0, 0, level // 9) for level in range(208)]
    image.setColorTable(dark + [qRgba(255, 255, 255, level // 10) for level in range(48)])
    return image.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied)
