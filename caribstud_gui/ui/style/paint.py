"""The few shapes, gradients and glows that the room is drawn with."""

import math
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from typing import TypeVar

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QGradient,
    QLinearGradient,
    QPainter,
    QPainterPath,
    QPen,
    QRadialGradient,
    QTransform,
)

Colour = str | QColor
Paint = Colour | QGradient | QBrush
Stop = Colour | tuple[float, Colour]  # Stops with no place are spread evenly.
G = TypeVar("G", bound=QGradient)


def tint(colour: Colour, alpha: float = 1.0) -> QColor:
    result = QColor(colour)
    result.setAlphaF(max(0.0, min(1.0, result.alphaF() * alpha)))
    return result


def mix(first: Colour, second: Colour, share: float) -> QColor:
    a, b = QColor(first), QColor(second)
    channels = (QColor.redF, QColor.greenF, QColor.blueF, QColor.alphaF)
    return QColor.fromRgbF(*(of(a) + (of(b) - of(a)) * share for of in channels))


def _with_stops(gradient: G, stops: Sequence[Stop]) -> G:
    for index, stop in enumerate(stops):
        at, colour = stop if isinstance(stop, tuple) else (index / (len(stops) - 1), stop)
        gradient.setColorAt(at, QColor(colour))
    return gradient


def linear(x1: float, y1: float, x2: float, y2: float, *stops: Stop) -> QLinearGradient:
    return _with_stops(QLinearGradient(x1, y1, x2, y2), stops)


def vertical(top: float, bottom: float, *stops: Stop) -> QLinearGradient:
    return linear(0, top, 0, bottom, *stops)


def radial(x: float, y: float, across: float, down: float, *stops: Stop) -> QBrush:
    brush = QBrush(_with_stops(QRadialGradient(0, 0, 1), stops))
    brush.setTransform(QTransform().translate(x, y).scale(across, down))
    return brush


def brass(top: float, bottom: float) -> QLinearGradient:
    return vertical(top, bottom, "#fbe9b4", (0.3, "#ddb45c"), (0.62, "#98702a"), "#dcb766")


def gilt(top: float, bottom: float) -> QLinearGradient:
    """A brighter metal than brass, for lettering."""
    return vertical(top, bottom, "#fffbe6", (0.45, "#fadf92"), (0.6, "#efc35f"), "#d79f3a")


def rounded(rect: QRectF, radius: float) -> QPainterPath:
    path = QPainterPath()
    path.addRoundedRect(rect, radius, radius)
    return path


def box(x: float, y: float, width: float, height: float, radius: float = 0) -> QPainterPath:
    return rounded(QRectF(x, y, width, height), radius)


def inset(rect: QRectF, by: float) -> QRectF:
    return rect.adjusted(by, by, -by, -by)


def oval(x: float, y: float, across: float, down: float | None = None) -> QPainterPath:
    path = QPainterPath()
    path.addEllipse(QPointF(x, y), across, down or across)
    return path


def poly(points: Sequence[tuple[float, float]], close: bool = True) -> QPainterPath:
    path = QPainterPath(QPointF(*points[0]))
    for point in points[1:]:
        path.lineTo(*point)
    if close:
        path.closeSubpath()
    return path


def polar(x: float, y: float, radius: float, degrees: float) -> tuple[float, float]:
    """Degrees run clockwise from the top."""
    angle = math.radians(degrees)
    return x + radius * math.sin(angle), y - radius * math.cos(angle)


def _brush(paint: Paint) -> QBrush:
    return QBrush(QColor(paint) if isinstance(paint, str) else paint)


def fill(painter: QPainter, path: QPainterPath, paint: Paint) -> None:
    painter.fillPath(path, _brush(paint))


def stroke(
    painter: QPainter,
    path: QPainterPath,
    paint: Paint,
    width: float = 1.0,
    dash: Sequence[float] | None = None,
) -> None:
    pen = QPen(_brush(paint), width)
    pen.setCapStyle(Qt.PenCapStyle.RoundCap)
    pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
    if dash:
        pen.setDashPattern([length / width for length in dash])
    painter.strokePath(path, pen)


def rule(painter: QPainter, x1: float, y1: float, x2: float, y2: float, paint: Paint) -> None:
    stroke(painter, poly([(x1, y1), (x2, y2)], False), paint)


@contextmanager
def placed(
    painter: QPainter,
    x: float = 0,
    y: float = 0,
    turn: float = 0,
    scale: float | tuple[float, float] = 1,
    opacity: float = 1,
    clip: QPainterPath | None = None,
) -> Iterator[None]:
    painter.save()
    if clip is not None:
        painter.setClipPath(clip, Qt.ClipOperation.IntersectClip)
    painter.translate(x, y)
    painter.rotate(turn)
    painter.scale(*(scale if isinstance(scale, tuple) else (scale, scale)))
    painter.setOpacity(painter.opacity() * opacity)
    try:
        yield
    finally:
        painter.restore()


def pool(
    painter: QPainter,
    x: float,
    y: float,
    across: float,
    down: float,
    colour: Colour,
    strength: float,
    add: bool = True,
) -> None:
    """A soft pool of light, or of shade."""
    with placed(painter, x, y, scale=(across, down)):
        if add:
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Screen)
        painter.fillRect(QRectF(-1, -1, 2, 2), _falling_off(QColor(colour).rgba(), strength))


@lru_cache(maxsize=32)
def _falling_off(rgba: int, strength: float) -> QBrush:
    colour = QColor.fromRgba(rgba)
    stops = (tint(colour, strength * (1 - (step / 10) ** 2) ** 3) for step in range(11))
    return radial(0, 0, 1, 1, *stops)


def halo(
    painter: QPainter, path: QPainterPath, colour: Colour, reach: float, strength: float
) -> None:
    """A blurred edge, made of widening strokes."""
    steps = max(5, min(16, int(reach)))
    for step in range(1, steps + 1):
        stroke(painter, path, tint(colour, strength / steps), 2 * reach * (step / steps) ** 1.7)


def shadow(
    painter: QPainter, path: QPainterPath, reach: float = 14, drop: float = 6, strength: float = 0.5
) -> None:
    moved = path.translated(0, drop)
    halo(painter, moved, "#000000", reach, strength)
    fill(painter, moved, tint("#000000", strength * 0.6))
