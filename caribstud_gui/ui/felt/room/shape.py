"""The table's outline: half of a superellipse, hanging from the dealer's straight edge."""

import math
from dataclasses import dataclass
from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainterPath, QPolygonF, QTransform

_STEPS = 240


@dataclass(frozen=True)
class TableShape:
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


def _unit_point(degrees: float, squareness: float) -> QPointF:
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    power = 2 / squareness
    return QPointF(-math.copysign(abs(cos) ** power, cos), abs(sin) ** power)


@lru_cache(maxsize=4)
def _unit_outline(squareness: float) -> QPainterPath:
    path = QPainterPath()
    points = [_unit_point(180 * step / _STEPS, squareness) for step in range(_STEPS + 1)]
    path.addPolygon(QPolygonF(points))
    return path
