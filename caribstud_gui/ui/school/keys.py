"""Keys for the school's buttons."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QAbstractButton, QWidget

ENTER = (Qt.Key.Key_Return, Qt.Key.Key_Enter)


def on_keys(owner: QWidget, keys: str | tuple[Qt.Key, ...], then: Callable[[], object]) -> None:
    """They are live only while `owner` is showing and enabled. A held key counts once."""
    shortcut = QShortcut(owner)
    shortcut.setKeys([QKeySequence(key) for key in keys])
    shortcut.setAutoRepeat(False)
    shortcut.activated.connect(then)


def pressed_by(button: QAbstractButton, keys: str | tuple[Qt.Key, ...]) -> None:
    on_keys(button, keys, button.click)
