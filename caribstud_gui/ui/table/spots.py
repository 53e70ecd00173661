"""The player's betting spots."""

from collections.abc import Hashable
from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QAction, QMouseEvent, QPainter
from PySide6.QtWidgets import QLabel

from ..style import theme
from . import layout
from .buttons import Button
from .labels import draw_pill
from .lettering import plaque, write
from .piece import Piece
from .stage import Stage

_RADIUS = 33


@dataclass(frozen=True)
class Marking:
    inside: str  # Printed in the circle.
    caption: str
    active: bool = False


def spot_box(centre: QPointF) -> QRectF:
    return QRectF(centre.x() - 65, centre.y() - _RADIUS - 4, 130, 2 * _RADIUS + 34)


def _circle(area: QRectF) -> QRectF:
    return layout.around(QPointF(area.center().x(), _RADIUS + 4), 2 * _RADIUS, 2 * _RADIUS)


def _draw_spot(painter: QPainter, area: QRectF, marking: Marking, hovered: bool) -> None:
    circle = _circle(area)
    if marking.active:
        plaque(painter, circle, _RADIUS, "", "#48ffe9a8", 8)
    plaque(painter, circle, _RADIUS, "#10000000" if hovered else "#38000000", theme.GOLD, 2.2)
    plaque(painter, circle.adjusted(4, 4, -4, -4), _RADIUS - 4, "", "#60e9ca7f", 0.8)
    write(painter, circle.adjusted(8, 0, -8, 0), marking.inside, 16, theme.FELT_PRINT, bold=True)
    draw_pill(painter, QRectF(0, area.bottom() - 24, area.width(), 24), marking.caption, 15)


class Spot(Button):
    look: Marking
    right_clicked = Signal()

    def __init__(self, stage: Stage, name: str, action: QAction) -> None:
        super().__init__(stage, name, action)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)

    def focus_outline(self, area: QRectF) -> tuple[QRectF, float]:
        return _circle(area).adjusted(-1, -1, 1, 1), _RADIUS + 1

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.RightButton:
            self.right_clicked.emit()
        else:
            super().mousePressEvent(event)

    def appearance(self) -> Hashable:
        return self.look, self.hovered

    def draw(self, painter: QPainter, area: QRectF) -> None:
        _draw_spot(painter, area, self.look, self.hovered)


class BetSpot(Piece, QLabel):
    """Not a button: it is beside the ante, where a stray click must not place a bet."""

    look: Marking
    recurring = True

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage, "betSpot")
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def draw(self, painter: QPainter, area: QRectF) -> None:
        _draw_spot(painter, area, self.look, hovered=False)
