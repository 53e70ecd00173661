"""Makes the game's keys mean the same on every keyboard, and a held key act once."""

import sys
import unicodedata

from PySide6.QtCore import QCoreApplication, QEvent, QObject, Qt
from PySide6.QtGui import QGuiApplication, QKeyEvent, QWindow
from PySide6.QtWidgets import QApplication

# What a US keyboard has at each place. Windows gives a PC's scan codes, and Linux those plus 8.
_PC_ROWS = {2: "12345", 16: "QWERTYUIOP", 30: "ASDFGHJKL", 44: "ZXCVBNM"}
_MAC_ROWS = {0: "ASDFHGZXCV", 11: "BQWERYT1234", 23: "5", 31: "OU", 34: "IP", 37: "LJ", 40: "K"}
_MAC_ROWS |= {45: "NM"}
_FIRST_SCAN_CODE = 8 if sys.platform == "linux" else 0
_US_KEYS = {
    start + along: key
    for start, row in (_MAC_ROWS if sys.platform == "darwin" else _PC_ROWS).items()
    for along, key in enumerate(row)
}


def us_key(event: QKeyEvent) -> Qt.Key | None:
    """The key that stands in for one that could never be a shortcut, such as é or и."""
    mac = sys.platform == "darwin"
    place = event.nativeVirtualKey() if mac else event.nativeScanCode() - _FIRST_SCAN_CODE
    if not (usual := _US_KEYS.get(place)) or not 0 < event.key() <= sys.maxunicode:
        return None
    printed = chr(event.key())
    if usual.isdigit():
        # With Shift, & is 1 and ! is no digit at all.
        stands_in = not (printed.isdigit() or event.modifiers() & Qt.KeyboardModifier.ShiftModifier)
    else:
        # A Latin layout has its own B, and the letter at B's place must not bet as well.
        stands_in = not printed.isascii() and "LATIN" not in unicodedata.name(printed, "")
    return Qt.Key(ord(usual)) if stands_in else None


class Keyboard(QObject):
    def __init__(self, app: QGuiApplication) -> None:
        super().__init__(app)
        self._released: tuple[int, int] | None = None
        app.focusWindowChanged.connect(self._watch)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent):
            return False
        if self._repeats_unnoticed(event):
            event.accept()  # Also keeps it from being tried as a shortcut.
            return True
        focus = QApplication.focusWidget()
        typing = focus and focus.testAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled)
        if event.type() == QEvent.Type.KeyPress and not typing and (key := us_key(event)):
            text = chr(key).lower()
            press = QKeyEvent(event.type(), key, event.modifiers(), text, event.isAutoRepeat())
            QCoreApplication.sendEvent(focus or watched, press)
            return True
        return False

    def _repeats_unnoticed(self, event: QKeyEvent) -> bool:
        """X11 sends a repeat as a release and a press with one timestamp.

        Qt spots the pair only if the press has already arrived when it handles the release, so now
        and then a held Enter would deal again. Keys that a screen reader relays have no timestamp.
        """
        stroke = (event.nativeScanCode(), event.timestamp())
        if not all(stroke):
            return False
        if event.type() == QEvent.Type.KeyRelease:
            self._released = stroke
            return False
        return stroke == self._released and not event.isAutoRepeat()

    def _watch(self, window: QWindow | None) -> None:
        # Windows, and not the application, which would pass every event there is through Python.
        if window:
            window.installEventFilter(self)
