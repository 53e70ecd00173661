"""The memory behind a large window, where the system's habits would make a resize costly."""

import ctypes
import sys

from PySide6.QtCore import QSize
from PySide6.QtGui import QGuiApplication, QRegion
from PySide6.QtWidgets import QWidget


def reserve_for_growth(window: QWidget, was: QSize) -> None:
    """On X11 each growth maps the window's pixels anew, unless Qt has room to spare.

    Qt keeps up to twice what it needs, so take a whole screen's worth on passing half of it.
    """
    screen = window.screen().size()
    before, now, whole = (size.width() * size.height() for size in (was, window.size(), screen))
    passing_half = before <= whole / 2 < now < whole
    if passing_half and was.isValid() and QGuiApplication.platformName() == "xcb":
        store = window.backingStore()
        store.resize(screen)
        store.beginPaint(QRegion(0, 0, 1, 1))
        store.endPaint()


def return_freed_memory() -> None:
    """glibc would keep the tens of megabytes that pictures of another size leave behind."""
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)
