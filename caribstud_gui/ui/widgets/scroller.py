"""A scroll area that cannot be seen until it is needed, and scrolling by touch."""

from PySide6.QtCore import QEvent, QObject, QPointF, QRect, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QShowEvent
from PySide6.QtWidgets import (
    QAbstractItemView,
    QAbstractScrollArea,
    QApplication,
    QComboBox,
    QScrollArea,
    QScroller,
    QScrollerProperties,
    QSlider,
    QWidget,
)

_PAGES: dict[int, int] = {Qt.Key.Key_PageUp: -1, Qt.Key.Key_PageDown: 1}


def scroll_by_touch(area: QAbstractScrollArea) -> None:
    """A swipe scrolls it, and does not click what the finger came down on."""
    if isinstance(area, QAbstractItemView):
        area.setVerticalScrollMode(area.ScrollMode.ScrollPerPixel)
    QScroller.grabGesture(area.viewport(), QScroller.ScrollerGestureType.TouchGesture)
    scroller, metric = QScroller.scroller(area.viewport()), QScrollerProperties.ScrollMetric
    feel = scroller.scrollerProperties()
    for way in (metric.HorizontalOvershootPolicy, metric.VerticalOvershootPolicy):
        feel.setScrollMetric(way, QScrollerProperties.OvershootPolicy.OvershootAlwaysOff)
    scroller.setScrollerProperties(feel)
    scroller.stateChanged.connect(_let_go)


def _let_go(state: QScroller.State) -> None:
    """Qt also makes a mouse press of each touch. Released far away, it is no click."""
    if state == QScroller.State.Dragging and (window := QApplication.focusWindow()):
        away, button = QPointF(-1e6, -1e6), Qt.MouseButton
        keys, kind = Qt.KeyboardModifier.NoModifier, QEvent.Type.MouseButtonRelease
        release = QMouseEvent(kind, away, away, button.LeftButton, button.NoButton, keys)
        QApplication.sendEvent(window, release)


class Scroller(QScrollArea):
    """`content` fills it, and whatever the keyboard reaches there is brought into view."""

    def __init__(self, content: QWidget, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._content = content
        self.setFrameShape(QScrollArea.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setWidgetResizable(True)
        self.setWidget(content)
        content.setAutoFillBackground(False)
        self.viewport().setAutoFillBackground(False)
        scroll_by_touch(self)
        if isinstance(app := QApplication.instance(), QApplication):
            app.focusChanged.connect(self._reveal)

    def turn_page(self, event: QKeyEvent) -> bool:
        """Obeys Page Up and Page Down. False for any other key, or if everything is in view."""
        bar = self.verticalScrollBar()
        if event.key() not in _PAGES or not bar.maximum():
            return False
        bar.setValue(bar.value() + _PAGES[event.key()] * bar.pageStep())
        return True

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not self.turn_page(event):
            event.ignore()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        for control in (*self.findChildren(QComboBox), *self.findChildren(QSlider)):
            control.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        # Scrolling past a slider or a list of choices must not change it.
        if event.type() == QEvent.Type.Wheel and isinstance(watched, QComboBox | QSlider):
            event.ignore()
            return True
        return super().eventFilter(watched, event)

    def held(self) -> bool:
        """During a click or a touch, moving would take the control from under the pointer."""
        touched = QScroller.scroller(self.viewport()).state() == QScroller.State.Pressed
        return touched or bool(QApplication.mouseButtons())

    def _reveal(self, _old: QWidget | None, new: QWidget | None) -> None:
        if new and self._content.isAncestorOf(new) and not self.held():
            middle = new.mapTo(self._content, new.rect().center())
            if new.height() < self.viewport().height():
                # For a field, ensureWidgetVisible would show the caret alone.
                self.ensureVisible(middle.x(), middle.y(), new.width() // 2, new.height() // 2 + 12)
            else:
                self.ensureWidgetVisible(new)


def bring_into_view(widget: QWidget, part: QRect) -> None:
    """Moves every Scroller that `widget` is in. During a click, it does nothing."""
    outer = widget.parentWidget()
    while outer:
        if isinstance(outer, Scroller) and not outer.held() and (content := outer.widget()):
            middle = widget.mapTo(content, part.center())
            outer.ensureVisible(middle.x(), middle.y(), 0, part.height())
        outer = outer.parentWidget()
