"""A widget that lies over others and keeps the keyboard and the pointer from them."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QMouseEvent, QShortcut, QWheelEvent
from PySide6.QtWidgets import QAbstractButton, QApplication, QDialogButtonBox, QWidget
from shiboken6 import isValid


class Cover(QWidget):
    """What it covers is not disabled, since a screen reader would be told of each card and chip."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window, Qt.WindowType.SubWindow)  # Which Tab does not leave.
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
        self.setFocus()
        self.focusNextChild()

    def focusNextPrevChild(self, forwards: bool) -> bool:
        for box in self.findChildren(QDialogButtonBox):
            box.setFocusProxy(None)  # type: ignore[arg-type]
            box.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        super().focusNextPrevChild(forwards)
        return True  # Even with nowhere else to go, or the key would reach what is covered.

    def mousePressEvent(self, event: QMouseEvent) -> None:
        event.accept()

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.accept()

    def _take_focus_back(self, old: QWidget | None, _new: QWidget | None) -> None:
        focus = QApplication.focusWidget()
        if focus and any(widget.isAncestorOf(focus) for widget in filter(isValid, self._covered)):
            if old and self.isAncestorOf(old) and old.isVisible():
                old.setFocus()
            else:
                self.focus_first()
