"""Everything on the table that can be pressed. Each shares a QAction with its key."""

import re
from collections.abc import Hashable, Sequence
from enum import Enum, auto
from typing import NamedTuple

from PySide6.QtCore import QEvent, QPoint, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QAction, QKeySequence, QMouseEvent, QPainter
from PySide6.QtWidgets import QAbstractButton, QApplication, QWidget

from ....model.money import UNIT
from ....words.catalogue import tr
from ...style import theme
from ...style.art import draw_art
from ...style.fonts import SMALLEST, Face
from ...style.lettering import CAPTION_TRACKING, measure
from ...style.looks import Look
from ...style.ornament import glass, pill, pill_width, shell
from ...style.paint import brass, fill, halo, inset, oval, rounded, stroke, tint
from ...text.plain import no_mnemonic
from ..plan import spot_circle
from .fitting import CENTRE, fits, fitted, write
from .sprite import L, Sprite, edged

_PRESSES = (QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonDblClick)


class Button(Sprite[L], QAbstractButton):
    recurring = True
    repeats = False  # Whether the second click of a double click is another press.

    def __init__(self, parent: QWidget, name: str, action: QAction) -> None:
        super().__init__(parent, name)
        self.action = action
        self._shown_with: Sequence[QAction] = ()
        self._took_first_click = False
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        if key := action.shortcut().toString(QKeySequence.SequenceFormat.NativeText):
            self.setAccessibleDescription(tr("Shortcut: {key}").format(key=key))
        self.clicked.connect(action.trigger)
        action.enabledChanged.connect(self._follow_actions)
        self._follow_actions()

    def show_only_with(self, *others: QAction) -> None:
        """Hide unless its own action, or one of these, is enabled."""
        self._shown_with = (self.action, *others)
        for action in others:
            action.enabledChanged.connect(self._follow_actions)

    def wanted(self) -> bool:
        in_phase = any(action.isEnabled() for action in self._shown_with)
        return super().wanted() and (in_phase or not self._shown_with)

    @property
    def hovered(self) -> bool:
        return self.isEnabled() and self.underMouse()

    def appearance(self) -> Hashable:
        return self.look, self.isEnabled(), self.hovered, self.isDown()

    def focus_radius(self) -> float:
        return self.height() / 2

    def event(self, event: QEvent) -> bool:
        kind = event.type()
        if kind in _PRESSES and not self.isEnabled():
            # Left to Qt it would be swallowed, and a click on the felt skips an animation.
            event.ignore()
            return False
        if kind == QEvent.Type.Enter:
            self.setCursor(Qt.CursorShape.PointingHandCursor)
        elif kind == QEvent.Type.MouseButtonPress:
            self._took_first_click = True
        elif kind in (QEvent.Type.Hide, QEvent.Type.EnabledChange, QEvent.Type.Leave):
            self._took_first_click = False
        return super().event(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        # The first click may have been on whatever was here a moment ago.
        if self.repeats and self._took_first_click:
            self.mousePressEvent(event)

    def _follow_actions(self) -> None:
        if self.hasFocus() and not self.action.isEnabled() and (felt := self.parentWidget()):
            felt.setFocus()
        self.setEnabled(self.action.isEnabled())
        self.rest()


class Legend(NamedTuple):
    words: str
    key: str
    amount: str = ""  # Left off where there is no room for it.
    primary: bool = False
    brief: str = ""  # In place of the words, where the amount matters more.

    @property
    def text(self) -> str:
        return f"{self.words} {self.amount}".strip()


class ActionButton(Button[Legend]):
    def label(self, legend: Legend | None, spoken: str = "") -> None:
        words = legend.text if legend else ""
        self.show_look(legend)
        self.setText(no_mnemonic(words))
        self.setAccessibleName(spoken or words)

    def draw(self, painter: QPainter, area: QRectF, look: Legend) -> None:
        edge, enabled = min(6, area.height() * 0.09), self.isEnabled()
        face = inset(area, edge)
        outline = rounded(face, face.height() / 2)
        halo(painter, outline, theme.GLOW if look.primary and enabled else "#000000", edge, 0.6)
        words, size = _fitted(look, face)
        state = {"hovered": self.hovered, "pressed": self.isDown(), "enabled": enabled}
        pill(painter, face, words, look.key, primary=look.primary, size=size, glow=False, **state)


def _fitted(legend: Legend, face: QRectF) -> tuple[str, float]:
    largest = max(SMALLEST + 1, int(face.height() * 0.39))
    brief = [f"{legend.brief} {legend.amount}", legend.amount] if legend.brief else []
    for words in (legend.text, *brief, legend.words):
        for size in range(largest, SMALLEST - 1, -1):
            if pill_width(words, legend.key, size) <= face.width() + 0.6 * size:
                return words, size
    room = face.width() - pill_width("", legend.key, SMALLEST) + SMALLEST
    return fitted(legend.words, room, SMALLEST, Face.HEAVY)[:2]


class ToolButton(ActionButton):
    """A small button for changing the wagers, with its key under its name."""

    repeats = True

    def focus_radius(self) -> float:
        return 10 * self.unit

    def draw(self, painter: QPainter, area: QRectF, look: Legend) -> None:
        face = area.adjusted(2, area.height() * 0.09, -2, -area.height() * 0.09)
        outline = glass(painter, face, 10, shaded=False)
        if self.hovered:
            fill(painter, outline, tint("#000000" if self.isDown() else "#ffffff", 0.1))
        ink = theme.CREAM if self.isEnabled() else theme.DISABLED
        line = QRectF(face.left() + 4, face.center().y() - 17, face.width() - 8, 18)
        write(painter, line, look.words, 15, Face.HEAVY, ink, CENTRE)
        small_ink = theme.GOLD if self.isEnabled() else ink
        write(painter, line.translated(0, 17), look.key, 12, Face.SANS, small_ink, CENTRE)


class ChipLook(NamedTuple):
    value: int
    key: str
    sign: str = ""  # The currency's.


class ChipButton(Button[ChipLook]):
    """Click it, or drag it to the ante."""

    repeats = True
    dragged = Signal(QPointF)  # In the felt's pixels.
    dropped = Signal(QPointF)

    def __init__(self, parent: QWidget, action: QAction) -> None:
        super().__init__(parent, "", action)
        self._pressed_at = QPoint()
        self._dragging = False

    @property
    def value(self) -> int:
        return self.look.value if self.look else 0

    def show_chip(self, look: ChipLook, spoken: str) -> None:
        self.show_look(look)
        self.setObjectName(f"chip{look.value // UNIT}")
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

    def draw(self, painter: QPainter, area: QRectF, look: ChipLook) -> None:
        chip = inset(area, 3)
        fill(painter, rounded(chip.translated(0, 2.5), chip.width() / 2), tint("#000000", 0.6))
        chip.translate(0, 1 if self.isDown() else -2.5 if self.hovered else 0)
        draw_art(painter, f"chips/{look.value // UNIT}", chip)
        _tag(painter, QRectF(area.right() - 18, area.bottom() - 18, 17, 17), look.key)
        if look.sign:
            width = min(area.width() - 2, max(17, measure(look.sign, 12, Face.HEAVY) + 6))
            _tag(painter, QRectF(1, 1, width, 16), look.sign)


def _tag(painter: QPainter, box: QRectF, words: str) -> None:
    edged(painter, rounded(box, 5), theme.CHROME, theme.BRASS)
    write(painter, box, words, 12, Face.HEAVY, align=CENTRE)


class Ring(Enum):
    PLAIN = auto()
    WAITING = auto()  # For a stake that may come next.
    LAMP = auto()  # A side bet that is on.
    ALERT = auto()  # A side bet that was on for the last hand, and is off.


class SpotLook(NamedTuple):
    room: Look
    name: str
    amount: str
    in_full: str = ""  # With a blank for the amount. It is shown where there is room.
    ring: Ring = Ring.PLAIN
    key: str = ""


class Spot(Button[SpotLook]):
    right_clicked = Signal()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.RightButton:
            self.right_clicked.emit()
        else:
            super().mousePressEvent(event)

    def appearance(self) -> Hashable:
        return self.look, self.hovered

    def draw(self, painter: QPainter, area: QRectF, look: SpotLook) -> None:
        circle, ink = spot_circle(area), look.room.printing
        x, y, across, down = *circle.center().toTuple(), circle.width() / 2, circle.height() / 2
        ring = oval(x, y, across - 5, down - 5)
        stroke(painter, oval(x, y, across - 1, down - 1), tint(ink, 0.9 if self.hovered else 0.35))
        if look.ring is Ring.LAMP:
            stroke(painter, ring, tint("#ff9c3a", 0.55), 9)
            edged(painter, ring, "#b3261e", brass(y - down, y + down), 3)
        elif look.ring is Ring.ALERT:
            edged(painter, ring, theme.GOLD, theme.PALE, 3)
        else:
            fill(painter, ring, tint(look.room.felt[2], 0.45))
            stroke(painter, ring, ink, 1.6, (4, 5) if look.ring is Ring.WAITING else None)
        if look.key:
            key_ink = theme.INK if look.ring is Ring.ALERT else ink
            write(painter, circle, look.key, down * 0.7, Face.HEAVY, key_ink, CENTRE)
        else:
            shell(painter, x, y + across * 0.22, across * 0.46, tint(ink, 0.55), 5, 150)

        pitch = min(18, area.height() / 2)
        line = QRectF(circle.right() + 4, y - pitch, area.right() - circle.right() - 5, pitch)
        name = look.name.upper() if fits(look.name.upper(), line.width(), Face.HEAVY) else look.name
        write(painter, line, name, 12, Face.HEAVY, ink, tracking=CAPTION_TRACKING)
        figure = re.sub(r"^\D+(?=\d)", "", look.amount)
        choices = (look.in_full.format(amount=look.amount) or look.amount, look.amount)
        words = next((each for each in choices if fits(each, line.width(), Face.BOLD)), figure)
        size = 13 if look.in_full else 17
        write(painter, line.translated(0, pitch), words, size, Face.BOLD, "#ffffff")
