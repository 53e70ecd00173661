"""The frame of a window that is worked in, where a stray Enter must not close it."""

from typing import TypeVar

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QDialogButtonBox, QPushButton, QWidget

from ..dialogs.base import Dialog

W = TypeVar("W", bound=QWidget)


def named(widget: W, name: str) -> W:
    widget.setObjectName(name)
    return widget


class WorkDialog(Dialog):
    """Enter presses the button that has the focus, or else calls `on_enter`. Held, it is once."""

    def __init__(self, parent: QWidget | None, width: int, height: int) -> None:
        super().__init__(parent, "", width, height)
        self.buttons.button(QDialogButtonBox.StandardButton.Close).setAutoDefault(False)

    def on_enter(self) -> None:
        self.focusNextChild()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            if isinstance(focus := self.focusWidget(), QPushButton):
                focus.click()
            else:
                self.on_enter()
