"""Catches the repeats of a held key that Qt takes for fresh presses.

X11 sends a repeat as a release and a press with one timestamp. Qt spots the pair only if the press
has already arrived when it handles the release, so now and then a held Enter would deal again.
"""

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QGuiApplication, QKeyEvent, QWindow


class HeldKeys(QObject):
    def __init__(self, app: QGuiApplication) -> None:
        super().__init__(app)
        self._released = (0, 0)
        app.focusWindowChanged.connect(self._watch)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not (isinstance(event, QKeyEvent) and event.nativeScanCode()):
            return False
        stroke = (event.nativeScanCode(), event.timestamp())
        if event.type() == QEvent.Type.KeyRelease:
            self._released = stroke
        elif stroke == self._released and not event.isAutoRepeat():
            event.accept()  # Also keeps it from being tried as a shortcut.
            return True
        return False

    def _watch(self, window: QWindow | None) -> None:
        # Windows, and not the application, which would pass every event there is through Python.
        if window:
            window.installEventFilter(self)
