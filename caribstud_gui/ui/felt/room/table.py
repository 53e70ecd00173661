"""The table's outline, its padded rail, and the ledge on the dealer's side."""

import math
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QPainter, QPainterPath, QPen, QPolygonF, QTransform

from ...style.looks import Look, Trim
from ...style.paint import Colour, linear, mix, placed, radial, tint, vertical

_STEPS = 240
_PALE, _GOLD, _DULL = "#fbe9b4", "#ddb45c", "#98702a"
_SHADOW_STEPS = 7
_CROWN = 0.38  # Where the light falls, as a share of the way from the cloth to the floor.


class TableShape(NamedTuple):
    """Half of a superellipse, hanging from the dealer's straight edge."""

    cloth: QRectF
    rail: float  # Its width, outside the cloth.
    squareness: float = 2.5  # 2 is an ellipse.

    def outline(self, out: float = 0.0) -> QPainterPath:
        """`out` beyond the cloth, and open along the dealer's edge."""
        across, down = self.cloth.width() / 2 + out, self.cloth.height() + out
        stretch = QTransform(across, 0, 0, down, self.cloth.center().x(), self.cloth.top())
        return stretch.map(_unit_outline(self.squareness))

    def band(self, inner: float, outer: float) -> QPainterPath:
        """The strip between two outlines, which fills far faster than a wide line strokes."""
        path = self.outline(inner)
        path.connectPath(self.outline(outer).toReversed())
        return path


@lru_cache(maxsize=4)
def _unit_outline(squareness: float) -> QPainterPath:
    path, power, points = QPainterPath(), 2 / squareness, []
    for step in range(_STEPS + 1):
        angle = math.radians(180 * step / _STEPS)
        cos, sin = math.cos(angle), math.sin(angle)
        points.append(QPointF(-math.copysign(abs(cos) ** power, cos), abs(sin) ** power))
    path.addPolygon(QPolygonF(points))
    return path


def paint_rail(painter: QPainter, look: Look, shape: TableShape) -> None:
    width = shape.rail
    for step in range(1, _SHADOW_STEPS + 1):
        reach = width * (step / _SHADOW_STEPS) ** 1.8
        _fill_faint(painter, shape.band(-0.7 * reach, width + reach), tint("black", 0.085))
    _paint_padding(painter, look, shape)
    _paint_trim(painter, look, shape)
    bead = width / 22 + 0.4
    painter.fillPath(shape.band(-bead - 0.6, bead + 0.8), QColor("#33210a"))
    glints = _across(shape.cloth, _DULL, _PALE, _GOLD, _DULL, _PALE, _DULL, _GOLD, _PALE, _DULL)
    painter.fillPath(shape.band(-bead, bead), glints)


def paint_ledge(painter: QPainter, look: Look, ledge: QRectF) -> None:
    shaded, middle, lit = look.rail
    shadow = QRectF(ledge.left(), ledge.bottom(), ledge.width(), 1.6 * ledge.height())
    fading = (tint("black", each) for each in (0.55, 0.16, 0))
    painter.fillRect(shadow, vertical(shadow.top(), shadow.bottom(), *fading))
    padding = (middle, lit, middle, mix(middle, shaded, 0.5), shaded)
    painter.fillRect(ledge, vertical(ledge.top(), ledge.bottom(), *padding))
    bead = max(1.4, ledge.height() / 9)
    edge = QRectF(ledge.left(), ledge.bottom() - bead, ledge.width(), bead)
    painter.fillRect(edge, _across(ledge, _DULL, _GOLD, _PALE, _GOLD, _DULL))


def _across(area: QRectF, *colours: Colour) -> QBrush:
    return QBrush(linear(area.left(), 0, area.right(), 0, *colours))


def _fill_faint(painter: QPainter, band: QPainterPath, colour: QColor) -> None:
    """An edge this faint needs no smoothing, which is most of the work of filling."""
    with placed(painter):
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        painter.fillPath(band, colour)


def _paint_padding(painter: QPainter, look: Look, shape: TableShape) -> None:
    """Ever narrower and lighter strips make it round."""
    shaded, middle, lit = look.rail
    width = shape.rail
    strips = max(6, min(24, round(width * painter.device().devicePixelRatioF() / 2.5)))
    painter.fillPath(shape.band(0, width), QColor(shaded))
    for strip in range(1, strips):
        rise = strip / strips
        if rise < 0.5:
            colour = mix(shaded, middle, (2 * rise) ** 0.7)
        else:
            colour = mix(middle, lit, 0.85 * (2 * rise - 1) ** 1.5)
        band = shape.band(width * _CROWN * rise, width * (1 - (1 - _CROWN) * rise))
        _fill_faint(painter, band, colour)
    shine = _across(shape.cloth, *(tint("#fff0d6", each) for each in (0.04, 0.2, 0.42, 0.2, 0.04)))
    painter.fillPath(shape.band(width * (_CROWN - 0.03), width * (_CROWN + 0.03)), shine)


def _paint_trim(painter: QPainter, look: Look, shape: TableShape) -> None:
    width = shape.rail
    shaded, _, lit = look.rail
    match look.trim:
        case Trim.STUDS:
            for stud in _along(shape, 0.72, 1.3):
                _paint_boss(painter, stud.p1(), width * 0.1)
        case Trim.BEADS:
            painter.fillPath(shape.band(0.62 * width, 0.9 * width), tint(shaded, 0.75))
            for bead in _along(shape, 0.76, 0.36):
                _paint_boss(painter, bead.p1(), width * 0.13)
        case Trim.LIGHTS:
            for reach, alpha in ((0.2, 0.1), (0.12, 0.18), (0.06, 0.45)):
                glow = shape.band((0.78 - reach) * width, (0.78 + reach) * width)
                painter.fillPath(glow, tint("#ff4a5e", alpha))
            painter.fillPath(shape.band(0.76 * width, 0.8 * width), QColor("#ffd9cf"))
        case Trim.STITCHES:
            thread = QPen(tint(mix(lit, "#f0d0a0", 0.5), 0.6), max(0.7, width / 36))
            thread.setDashPattern([4, 4])
            painter.strokePath(shape.outline(0.8 * width), thread)
            for seam in _along(shape, 0.04, 7):
                _paint_joint(painter, seam, ((0.2, tint(shaded, 0.25)), (0.04, tint(shaded, 0.9))))
        case Trim.CANE:
            widths, dark = (0.62, 0.46, 0.38, 0.17, 0.1), tint(shaded, 0.9)
            colours = (tint(shaded, 0.25), dark, tint("#96622e", 0.9), dark, QColor("#b9854a"))
            for joint in _along(shape, 0.04, 4.5):
                _paint_joint(painter, joint, tuple(zip(widths, colours, strict=True)))


def _along(shape: TableShape, share: float, spacing: float) -> Iterator[QLineF]:
    """Evenly spaced lines, from `share` of the way across the rail to its outer edge."""
    path = shape.outline(share * shape.rail)
    corners = path.toSubpathPolygons()[0].toList()
    length = path.length()
    gap = length / math.ceil(length / (spacing * max(shape.rail, 12)))
    ahead = gap / 2
    for side in map(QLineF, corners, corners[1:]):
        while ahead < side.length():
            start = side.pointAt(ahead / side.length())
            yield QLineF.fromPolar((1 - share) * shape.rail, side.angle() - 90).translated(start)
            ahead += gap
        ahead -= side.length()


def _paint_boss(painter: QPainter, centre: QPointF, radius: float) -> None:
    glint = centre.x() - 0.3 * radius, centre.y() - 0.4 * radius
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(radial(*glint, 1.5 * radius, 1.5 * radius, "#fff8dc", _GOLD, "#40290a"))
    painter.drawEllipse(centre, radius, radius)


def _paint_joint(painter: QPainter, line: QLineF, layers: tuple[tuple[float, QColor], ...]) -> None:
    """Each layer's width is a share of the line's length."""
    for share, colour in layers:
        width = share * line.length()
        painter.setPen(QPen(colour, width, Qt.PenStyle.SolidLine, Qt.PenCapStyle.FlatCap))
        painter.drawLine(line)
