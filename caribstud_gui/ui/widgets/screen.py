"""A page that takes the felt's place while it is open, and the drawn buttons that lie on it."""

from PySide6.QtCore import QEvent, QObject, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QHideEvent, QKeyEvent, QPainter, QPainterPath, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QFrame, QMainWindow, QWidget

from ..style import theme
from ..style.ornament import focus_ring
from ..style.paint import halo, inset
from .cover import Cover
from .metrics import Metrics
from .scroller import Scroller

MARGIN = 8  # Around each button, for its glow. Two of them make the gap between buttons.

Key = Qt.Key
_WINDOW_KEYS = (Key.Key_M, Key.Key_F1, Key.Key_F10, Key.Key_F11)
_CHORD = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier


class Page(QFrame):
    """A frame, since a screen reader names a frame on entering it but not a plain widget."""

    def arrange(self, room: QSize) -> None:
        """Place everything, and set the least height. With less room than that, it scrolls."""
        raise NotImplementedError


class Screen(Cover):
    shown = Signal(bool)

    def __init__(self, window: QMainWindow, name: str, page: Page) -> None:
        super().__init__(window)
        self.setObjectName(name)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.hide()
        felt = window.centralWidget()
        assert felt, "A screen covers the window's central widget."
        self._felt, self._content = felt, page
        self._felt.installEventFilter(self)
        self._scroller = Scroller(page, self)

    def show_with(self, focus: QWidget) -> None:
        self.show()
        self.raise_()
        self.arrange()
        self._scroller.verticalScrollBar().setValue(0)
        focus.setFocus()
        self.cover([self._felt])
        self.shown.emit(True)

    def arrange(self) -> None:
        self.setGeometry(self._felt.geometry())
        self._scroller.setGeometry(self.rect())
        self._content.arrange(self.size())
        if self._content.minimumHeight() > self.height():
            bar = self._scroller.verticalScrollBar().sizeHint().width()
            self._content.arrange(self.size() - QSize(bar, 0))

    def hideEvent(self, event: QHideEvent) -> None:
        if self.isHidden():
            self.cover(())
            self._felt.setFocus()
            self.shown.emit(False)

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent):
            # The table's keys must not play a hand that cannot be seen.
            event.setAccepted(not event.modifiers() & _CHORD and event.key() not in _WINDOW_KEYS)
            return True
        return super().event(event)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        moved = event.type() in (QEvent.Type.Resize, QEvent.Type.Move)
        if moved and watched is self._felt and self.isVisible():
            self.arrange()
        return False


class DrawnButton(QAbstractButton):
    metrics = Metrics()

    def __init__(self, parent: QWidget, name: str) -> None:
        super().__init__(parent)
        self.setObjectName(name)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)

    @property
    def lit(self) -> bool:
        return self.isEnabled() and (self.hasFocus() or self.underMouse())

    def face(self) -> QRectF:
        return inset(QRectF(self.rect()), self.metrics(MARGIN))

    def draw(self, painter: QPainter) -> None:
        raise NotImplementedError

    def draw_glow(self, painter: QPainter, outline: QPainterPath) -> None:
        if self.lit:
            halo(painter, outline, theme.GLOW, self.metrics(MARGIN), 0.9)

    def draw_focus(self, painter: QPainter, outline: QPainterPath) -> None:
        if self.hasFocus():
            focus_ring(painter, outline)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            self.draw(painter)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Key.Key_Return, Key.Key_Enter) and not event.isAutoRepeat():
            self.click()
        elif event.key() == Key.Key_Space:
            super().keyPressEvent(event)
        else:
            event.ignore()  # The arrows are the screen's, which knows what lies in each direction.
