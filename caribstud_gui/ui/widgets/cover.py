"""A widget that lies over others and keeps the keyboard and the pointer from them."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QMouseEvent, QShortcut, QWheelEvent
from PySide6.QtWidgets import QAbstractButton, QApplication, QWidget
from shiboken6 import isValid


class Cover(QWidget):
    """What it covers is not disabled, since a screen reader would be told of each card and chip."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._covered: Sequence[QWidget] = ()
        self._silenced: list[QShortcut | QAbstractButton] = []
        if isinstance(app := QApplication.instance(), QApplication):
            app.focusChanged.connect(self._take_focus_back)

    def cover(self, widgets: Sequence[QWidget]) -> None:
        """Uncovers whatever it covered before."""
        for each in filter(isValid, self._silenced):
            each.setEnabled(True)
        self._covered, self._silenced = widgets, []
        for widget in widgets:
            self._silenced += [key for key in widget.findChildren(QShortcut) if key.isEnabled()]
            buttons = widget.findChildren(QAbstractButton)
            self._silenced += [b for b in buttons if b.isEnabled() and not b.shortcut().isEmpty()]
        for each in self._silenced:
            each.setEnabled(False)

    def focus_first(self) -> None:
        if not self._tab_from(self, forwards=True):
            self.setFocus()

    def focusNextPrevChild(self, forwards: bool) -> bool:
        self._tab_from(self.window().focusWidget() or self, forwards)
        return True

    def mousePressEvent(self, event: QMouseEvent) -> None:
        event.accept()

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.accept()

    def _tab_from(self, start: QWidget, forwards: bool) -> bool:
        step = QWidget.nextInFocusChain if forwards else QWidget.previousInFocusChain
        reasons = Qt.FocusReason
        widget = step(start)
        while widget and widget is not start:
            wants_tab = widget.focusPolicy() & Qt.FocusPolicy.TabFocus and not widget.focusProxy()
            if (
                wants_tab
                and self.isAncestorOf(widget)
                and widget.isVisible()
                and widget.isEnabled()
            ):
                widget.setFocus(reasons.TabFocusReason if forwards else reasons.BacktabFocusReason)
                return True
            widget = step(widget)
        return False

    def _take_focus_back(self, old: QWidget | None, _new: QWidget | None) -> None:
        focus = QApplication.focusWidget()
        if focus and any(widget.isAncestorOf(focus) for widget in filter(isValid, self._covered)):
            if old and self.isAncestorOf(old) and old.isVisible():
                old.setFocus()
            else:
                self.focus_first()
