"""Everything at the table that stands still."""

import random
from functools import cache

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QPainterPath, QTransform, qRgba

from ...style.art import art_aspect, draw_art
from ...style.looks import Look
from ...style.paint import mix, placed, radial, tint, vertical
from ...style.pixmaps import PIXMAPS
from ...style.theme import GOLD
from .table import TableShape, paint_ledge, paint_rail

# How much of a panorama may be reflected at each end, short of its one sun or moon.
_REFLECTED = 0.25
_OVERLAP = 3
_GRAIN_SIDE = 192


def paint_room(
    painter: QPainter, look: Look, area: QRectF, shape: TableShape, wall: QRectF | None
) -> None:
    """The ledge fills the gap between the wall and the cloth. A small window has no wall."""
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


def tray_box(shape: TableShape, wall: QRectF) -> QRectF:
    """The dealer's chips, sunk into the ledge."""
    height = shape.cloth.top() - wall.bottom() + 0.11 * wall.height()
    width = min(height * art_aspect("tray"), 0.6 * wall.width())
    return QRectF(wall.center().x() - width / 2, wall.bottom(), width, width / art_aspect("tray"))


def paint_floor(painter: QPainter, look: Look, area: QRectF) -> None:
    side = max(44, min(area.width(), 2 * area.height()) / 22)
    painter.fillRect(area, QColor(look.floor))
    painter.fillRect(area, _motif(painter, look, side, tint(GOLD, 0.12)))
    dusk = vertical(area.top(), area.bottom(), tint("black", 0), tint("black", 0.35))
    painter.fillRect(area, dusk)


def paint_cloth(painter: QPainter, look: Look, outline: QPainterPath) -> None:
    """Its woven pattern shows only away from the light, where nothing is printed."""
    area = outline.boundingRect()
    lit, middle, shaded = look.felt
    side = max(28, min(area.width(), 3 * area.height()) / 30)
    painter.fillPath(outline, mix(shaded, middle, 0.25))
    painter.fillPath(outline, _motif(painter, look, side, tint(look.accent, 0.3)))
    lamp = (area.center().x(), area.top() + 0.46 * area.height())
    light = (lit, mix(lit, middle, 0.2), tint(middle, 0.9), tint(shaded, 0.76))
    painter.fillPath(outline, radial(*lamp, 0.58 * area.width(), 0.86 * area.height(), *light))
    painter.fillPath(outline, _unscaled(QBrush(_specks()), painter.device().devicePixelRatioF()))


def panorama_box(name: str, area: QRectF) -> QRectF:
    """Where the whole drawing lies, measured across from the middle of `area`."""
    aspect = art_aspect(name)
    width = max(aspect * area.height(), area.width() / (1 + 2 * _REFLECTED))
    return QRectF(-width / 2, area.bottom() - width / aspect, width, width / aspect)


def paint_panorama(painter: QPainter, name: str, area: QRectF) -> None:
    """A narrow area shows the drawing's middle, and a wide one reflects its ends."""
    box = panorama_box(name, area)
    width = box.width()
    # The reflections go first and tuck under, so that no seam shows.
    for shift in (_OVERLAP - width, width - _OVERLAP, 0):
        middle = area.center().x() + shift
        part = area.intersected(box.translated(middle, 0))
        if not part.isEmpty():
            with placed(painter):
                painter.setClipRect(part, Qt.ClipOperation.IntersectClip)
                painter.translate(middle, 0)
                painter.scale(-1 if shift else 1, 1)
                draw_art(painter, name, box)


def _motif(painter: QPainter, look: Look, side: float, ink: QColor) -> QBrush:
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


def _unscaled(brush: QBrush, ratio: float) -> QBrush:
    brush.setTransform(QTransform.fromScale(1 / ratio, 1 / ratio))
    return brush


@cache
def _specks() -> QImage:
    """The nap of the cloth, a speck to each device pixel."""
    noise = random.Random(7).randbytes(_GRAIN_SIDE**2)
    image = QImage(noise, _GRAIN_SIDE, _GRAIN_SIDE, _GRAIN_SIDE, QImage.Format.Format_Indexed8)
    # Nearly all of them darken, so that the printing keeps its contrast.
    dark = [qRgba(0, 0, 0, level // 9) for level in range(208)]
    image.setColorTable(dark + [qRgba(255, 255, 255, level // 10) for level in range(48)])
    return image.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied)
