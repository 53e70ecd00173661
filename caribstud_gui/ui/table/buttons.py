"""Everything on the table that can be pressed. Each shares a QAction with its key."""

from collections.abc import Hashable
from dataclasses import astuple, dataclass

from PySide6.QtCore import QEvent, QPoint, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QAction, QColor, QLinearGradient, QMouseEvent, QPainter, QPen
from PySide6.QtWidgets import QAbstractButton, QApplication

from ...model.money import DOLLAR
from ..style import theme
from ..style.art import draw_art
from .lettering import plaque, write
from .piece import Piece
from .stage import Stage

_PRESSES = (QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonDblClick)


class Button(Piece, QAbstractButton):
    recurring = True

    def __init__(self, stage: Stage, name: str, action: QAction) -> None:
        super().__init__(stage, name)
        self.action = action
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAccessibleDescription(action.shortcut().toString())
        self.setEnabled(action.isEnabled())
        self.clicked.connect(action.trigger)
        action.enabledChanged.connect(self._follow_action)

    @property
    def hovered(self) -> bool:
        return self.isEnabled() and self.underMouse()

    def appearance(self) -> Hashable:
        return super().appearance(), self.isEnabled(), self.hovered, self.isDown()

    def event(self, event: QEvent) -> bool:
        # A disabled button swallows clicks, and those are what skip an animation.
        if event.type() in _PRESSES and not self.isEnabled():
            self.stage.pressed.emit()
            return True
        if event.type() == QEvent.Type.Enter:  # Not sooner: loading a cursor slows start-up.
            self.setCursor(Qt.CursorShape.PointingHandCursor)
        return super().event(event)

    def _follow_action(self, enabled: bool) -> None:
        # Qt would pass the focus to the next button, where a second Space could fold the hand.
        if self.hasFocus() and not enabled:
            self.stage.setFocus()
        self.setEnabled(enabled)


@dataclass(frozen=True)
class Legend:
    text: str
    key: str
    primary: bool = False


class ActionButton(Button):
    look: Legend

    def __init__(self, stage: Stage, name: str, action: QAction, *, once: bool = False) -> None:
        """With `once`, the second click of a double click is not another press."""
        super().__init__(stage, name, action)
        self._once = once

    def label(self, legend: Legend, spoken: str = "") -> None:
        self.wear(legend)
        self.setText(legend.text.replace("&", "&&"))
        self.setAccessibleName(spoken or legend.text)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if not self._once:
            super().mouseDoubleClickEvent(event)

    def draw(self, painter: QPainter, area: QRectF) -> None:
        text, key, primary = astuple(self.look)
        face = area.adjusted(4, 4, -4, -4)
        if not self.isEnabled():
            plaque(painter, face, 10, "#1b1f25", "#2a3038")
            ink = small_ink = theme.DISABLED
        else:
            colour = QColor(theme.GOLD if primary else "#34404b")
            colour = colour.darker(112) if self.isDown() else colour.lighter(100 + 8 * self.hovered)
            plaque(painter, face.translated(0, 2), 10, "#90000000")
            sheen = QLinearGradient(face.topLeft(), face.bottomLeft())
            sheen.setColorAt(0, colour.lighter(108))
            sheen.setColorAt(1, colour.darker(110))
            painter.setBrush(sheen)
            painter.setPen(QPen(colour.lighter(125 if primary else 165), 1.2))
            painter.drawRoundedRect(face, 10, 10)
            ink, small_ink = (theme.INK, theme.INK) if primary else (theme.CREAM, "#cfd7db")
        inner = face.adjusted(6, self.isDown(), -6, self.isDown())
        if inner.height() < 44:
            write(painter, inner, f"{text}  ({key})", 16, ink, bold=True)
            return
        write(painter, inner.adjusted(0, 4, 0, -24), text, 20, ink, bold=True)
        write(painter, inner.adjusted(0, 32, 0, -5), key, 15, small_ink)


class ChipButton(Button):
    """Click it, or drag it to the ante."""

    look: tuple[int, str]
    dragged = Signal(QPointF)  # In the stage widget's pixels.
    dropped = Signal(QPointF)

    def __init__(self, stage: Stage, action: QAction) -> None:
        super().__init__(stage, "", action)
        self._pressed_at = QPoint()
        self._dragging = False

    @property
    def value(self) -> int:
        return self.look[0]

    def show_chip(self, cents: int, spoken: str) -> None:
        self.wear((cents, self.action.shortcut().toString()))
        self.setObjectName(f"chip{cents // DOLLAR}")
        self.setAccessibleName(spoken)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pressed_at = event.position().toPoint()
        super().mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if event.buttons() & Qt.MouseButton.LeftButton:
            moved = (event.position().toPoint() - self._pressed_at).manhattanLength()
            self._dragging |= self.isDown() and moved >= QApplication.startDragDistance()
        if self._dragging:
            self.dragged.emit(self.mapToParent(event.position()))
        super().mouseMoveEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self._dragging and event.button() == Qt.MouseButton.LeftButton:
            self._dragging = False
            self.dropped.emit(self.mapToParent(event.position()))
        super().mouseReleaseEvent(event)

    def focus_outline(self, area: QRectF) -> tuple[QRectF, float]:
        return area.adjusted(2.5, 2.5, -2.5, -2.5), area.width() / 2

    def draw(self, painter: QPainter, area: QRectF) -> None:
        chip = area.adjusted(4, 4, -4, -4)
        plaque(painter, chip.translated(0, 3), chip.width() / 2, "#a0000000")
        chip.translate(0, 1 if self.isDown() else -3 if self.hovered else 0)
        draw_art(painter, f"chips/{self.value // DOLLAR}", chip)
        if not self.isEnabled():
            plaque(painter, chip, chip.width() / 2, "#5a14171c")
        key = QRectF(area.right() - 20, area.bottom() - 20, 19, 19)
        plaque(painter, key, 5, theme.CHROME, theme.LINE)
        write(painter, key, self.look[1], 14, theme.CREAM if self.isEnabled() else theme.DISABLED)
