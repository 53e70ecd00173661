"""Speaking to screen readers."""

import ctypes
import sys
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QDeadlineTimer, QEvent, QObject, QSettings, QTimer
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QApplication, QWidget
from shiboken6 import isValid

# Until Orca has read out a newly focused widget, it would say the words twice.
_NEW_FOCUS_MS = 1200
_SPI_GETSCREENREADER, _SYNCHRONIZE = 0x46, 0x100000


def screen_reader_on() -> bool:
    # Accessibility stays switched on once any program has asked, whether or not one is listening.
    if not QAccessible.isActive():
        return False
    if sys.platform == "win32":
        flag, handle = ctypes.c_int(), ctypes.c_void_p
        ctypes.windll.user32.SystemParametersInfoW(_SPI_GETSCREENREADER, 0, ctypes.byref(flag), 0)
        kernel = ctypes.WinDLL("kernel32")
        kernel.OpenMutexW.restype = handle
        # Narrator alone does not set the flag.
        if narrator := kernel.OpenMutexW(_SYNCHRONIZE, False, "NarratorRunning"):
            kernel.CloseHandle(handle(narrator))
        return bool(flag.value or narrator)
    if sys.platform == "darwin":
        access = QSettings("apple.com", "universalaccess")
        return bool(access.value("voiceOverOnOffKey", False, bool))
    for name in Path("/proc").glob("[0-9]*/comm"):
        with suppress(OSError):  # The process has just ended.
            if name.read_bytes() == b"orca\n":
                return True
    return False


def announce(source: QWidget, message: str) -> None:
    if not (message and source.isVisible() and QAccessible.isActive()):
        return
    # Orca hears announcements from version 45. This can go when Debian 12, with 43, has gone.
    if sys.platform == "linux":
        window = source.window()
        (window.findChild(_Describer) or _Describer(window)).say(message)
    else:
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(source, message))


def withdraw(source: QWidget) -> None:
    """Drop what was said, or is waiting to be: somebody else is about to be listening."""
    if describer := source.window().findChild(_Describer):
        describer.withdraw()


class _Describer(QObject):
    """Lends the focused widget a description, a change that every version of Orca speaks."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self._waiting: list[str] = []
        self._own_descriptions: dict[QObject, tuple[str, str]] = {}
        self._on_new_focus()
        if isinstance(app := QApplication.instance(), QApplication):
            app.focusChanged.connect(self._on_new_focus)

    def say(self, message: str) -> None:
        if not self._waiting:
            QTimer.singleShot(0, self, self._describe)
        self._waiting.append(message)

    def withdraw(self) -> None:
        self._waiting = []
        for widget, (own, lent) in self._own_descriptions.items():
            if (
                isValid(widget)
                and isinstance(widget, QWidget)
                and widget.accessibleDescription() == lent
            ):
                widget.setAccessibleDescription(own)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.FocusOut and isinstance(watched, QWidget):
            QTimer.singleShot(0, watched, lambda: self._restore(watched))
        return False

    def _on_new_focus(self) -> None:
        self._settling = QDeadlineTimer(_NEW_FOCUS_MS)

    def _describe(self) -> None:
        if not self._waiting:
            return
        if wait := self._settling.remainingTime():
            QTimer.singleShot(wait, self, self._describe)
            return
        message, self._waiting = " ".join(dict.fromkeys(self._waiting)), []
        focus = self._window.focusWidget() or self._window
        now = focus.accessibleDescription()
        own, lent = self._own_descriptions.get(focus, (now, now))
        message += " " * (message == now)  # Only a change is spoken.
        self._own_descriptions[focus] = (own if lent == now else now, message)
        focus.installEventFilter(self)
        focus.setAccessibleDescription(message)

    def _restore(self, widget: QWidget) -> None:
        if not widget.hasFocus() and widget in self._own_descriptions:
            widget.removeEventFilter(self)
            own, lent = self._own_descriptions.pop(widget)
            if widget.accessibleDescription() == lent:
                widget.setAccessibleDescription(own)
