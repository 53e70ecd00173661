"""Single lines of text, drawn as part of a picture. `y` is the middle of the capitals."""

import math
from functools import cache, lru_cache

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPainterPath, QTransform

from .fonts import SMALLEST, Face, font
from .paint import Paint, fill, gilt, halo, placed, polar
from .theme import CREAM, GLOW, GOLD

CAPTION_TRACKING = 0.13
_MASTER = 200  # Text is measured at this size and scaled, so that sizes need not be whole.


@cache
def _master(face: Face, tracking: float) -> QFont:
    master = font(face, _MASTER, tracking)
    master.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    return master


def forget_faces() -> None:
    """Another language may use other ones."""
    _master.cache_clear()
    _master_width.cache_clear()


def _scale(size: float) -> float:
    return max(SMALLEST, size) / _MASTER


def measure(words: str, size: float, face: Face = Face.SANS, tracking: float = 0) -> float:
    return _master_width(words, face, tracking) * _scale(size)


@lru_cache(maxsize=512)  # Fitting a line measures it several times.
def _master_width(words: str, face: Face, tracking: float) -> float:
    return QFontMetricsF(_master(face, tracking)).horizontalAdvance(words) - tracking * _MASTER


def elided(words: str, width: float, size: float, face: Face = Face.SANS) -> str:
    metrics = QFontMetricsF(_master(face, 0))
    return metrics.elidedText(words, Qt.TextElideMode.ElideRight, width / _scale(size) + 1)


def _from_master(x: float, y: float, size: float, face: Face) -> QTransform:
    capital = (0.66 if face.serif else 0.72) * max(SMALLEST, size)
    return QTransform().translate(x, y + capital / 2).scale(_scale(size), _scale(size))


def lettering(
    words: str, x: float, y: float, size: float, face: Face, align: float, tracking: float = 0
) -> QPainterPath:
    """`align` is 0, 0.5 or 1 for left, centre or right."""
    path = QPainterPath()
    path.setFillRule(Qt.FillRule.WindingFill)
    path.addText(0, 0, _master(face, tracking), words)
    left = x - align * measure(words, size, face, tracking)
    return _from_master(left, y, size, face).map(path)


def text(
    painter: QPainter,
    words: str,
    x: float,
    y: float,
    size: float,
    face: Face = Face.SANS,
    paint: Paint = CREAM,
    align: float = 0,
    tracking: float = 0,
) -> float:
    """Returns the width used."""
    width = measure(words, size, face, tracking)
    if isinstance(paint, str | QColor):  # Plain ink can use Qt's cache of glyphs.
        painter.save()
        painter.setTransform(_from_master(x - align * width, y, size, face), True)
        painter.setFont(_master(face, tracking))
        painter.setPen(QColor(paint))
        painter.drawText(QPointF(), words)
        painter.restore()
    else:
        fill(painter, lettering(words, x, y, size, face, align, tracking), paint)
    return width


def caption(
    painter: QPainter, words: str, x: float, y: float, paint: Paint = GOLD, size: float = SMALLEST
) -> float:
    return text(painter, words.upper(), x, y, size, Face.HEAVY, paint, 0, CAPTION_TRACKING)


def headline(
    painter: QPainter,
    words: str,
    x: float,
    y: float,
    size: float,
    face: Face = Face.DISPLAY,
    align: float = 0.5,
    tracking: float = 0.04,
    glow: float = 0.0,
) -> None:
    """Gilt lettering with a little depth."""
    path = lettering(words, x, y, size, face, align, tracking)
    if glow:
        halo(painter, path, GLOW, size / 4, glow)
    fill(painter, path.translated(0, size / 22), "#3a2305")
    fill(painter, path, gilt(y - size * 0.36, y + size * 0.4))


def arc_text(
    painter: QPainter,
    words: str,
    x: float,
    y: float,
    radius: float,
    size: float,
    face: Face,
    paint: Paint,
    tracking: float = 0,
) -> None:
    """Lettering on a smile whose lowest point is (x, y)."""
    whole = measure(words, size, face, tracking)
    for index, letter in enumerate(words):
        along = measure(words[: index + 1], size, face, tracking) - measure(letter, size, face) / 2
        angle = math.degrees((along - whole / 2) / radius)
        with placed(painter, *polar(x, y - radius, radius, 180 - angle), turn=-angle):
            fill(painter, lettering(letter, 0, 0, size, face, 0.5), paint)
