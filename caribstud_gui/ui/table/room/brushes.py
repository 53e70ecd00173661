"""The colours, gradients and textures that the room is painted with."""

import random
from functools import cache

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import (
    QBrush,
    QColor,
    QGradient,
    QImage,
    QLinearGradient,
    QPainter,
    QRadialGradient,
    QTransform,
    qRgba,
)

from ...style.art import draw_art
from ...style.looks import Look
from ...style.pixmaps import PIXMAPS

Colour = QColor | str

BRASS = ("#fbe9b4", "#ddb45c", "#98702a", "#dcb766")
_GRAIN_SIDE = 192


def tint(colour: Colour, alpha: float) -> QColor:
    result = QColor(colour)
    result.setAlphaF(alpha)
    return result


def mix(colour: Colour, other: Colour, share: float) -> QColor:
    """`colour` moved `share` of the way to `other`."""
    start, end = QColor(colour), QColor(other)
    return QColor.fromRgbF(
        start.redF() + (end.redF() - start.redF()) * share,
        start.greenF() + (end.greenF() - start.greenF()) * share,
        start.blueF() + (end.blueF() - start.blueF()) * share,
    )


def _evenly(gradient: QGradient, colours: tuple[Colour, ...]) -> QBrush:
    for index, colour in enumerate(colours):
        gradient.setColorAt(index / (len(colours) - 1), QColor(colour))
    return QBrush(gradient)


def downwards(area: QRectF, *colours: Colour) -> QBrush:
    return _evenly(QLinearGradient(area.topLeft(), area.bottomLeft()), colours)


def across(area: QRectF, *colours: Colour) -> QBrush:
    return _evenly(QLinearGradient(area.topLeft(), area.topRight()), colours)


def outwards(centre: QPointF, wide: float, high: float, *colours: Colour) -> QBrush:
    brush = _evenly(QRadialGradient(0, 0, 1), colours)
    brush.setTransform(QTransform(wide, 0, 0, high, centre.x(), centre.y()))
    return brush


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
