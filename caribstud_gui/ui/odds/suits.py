"""Small suit signs, drawn as paths because some fonts have none."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath

# The inks of the card artwork.
_TWO_COLOURS = {"c": "#16181f", "d": "#c8192b", "h": "#c8192b", "s": "#16181f"}
_FOUR_COLOURS = {"c": "#008466", "d": "#2430d0", "h": "#d82410", "s": "#16181f"}

# In a box from -50 to 50: polygons, then discs as (x, y, radius).
_STEM = ((0, 0), (16, 50), (-16, 50))
_SHAPES = {
    "c": ((_STEM, ((0, -20), (20, 12), (-20, 12))), ((0, -27, 23), (-26, 11, 23), (26, 11, 23))),
    "d": ((((0, -52), (40, 0), (0, 52), (-40, 0)),), ()),
    "h": ((((0, -22), (42, -7), (0, 48), (-42, -7)),), ((-22, -22, 25), (22, -22, 25))),
    "s": ((_STEM, ((0, -52), (40, -3), (0, 14), (-40, -3))), ((-22, 11, 23), (22, 11, 23))),
}


def suit_colour(suit: str, four_colour: bool) -> QColor:
    return QColor((_FOUR_COLOURS if four_colour else _TWO_COLOURS)[suit])


def draw_suit(painter: QPainter, suit: str, box: QRectF, ink: QColor) -> None:
    polygons, discs = _SHAPES[suit]
    path = QPainterPath()
    path.setFillRule(Qt.FillRule.WindingFill)
    for corners in polygons:
        path.addPolygon([QPointF(x, y) for x, y in corners])
    for x, y, radius in discs:
        path.addEllipse(QPointF(x, y), radius, radius)
    painter.save()
    painter.translate(box.center())
    painter.scale(box.width() / 100, box.height() / 100)
    painter.fillPath(path, ink)
    painter.restore()
