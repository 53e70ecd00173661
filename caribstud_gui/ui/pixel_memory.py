"""The memory behind a large window, where the system's habits would make a resize costly."""

import ctypes
import sys
from collections.abc import Iterator

from PySide6.QtCore import QObject, QRect, QSize, QTimer
from PySide6.QtGui import QColor, QPainter, QRegion
from PySide6.QtWidgets import QWidget

from . import theme

_ROOM_TO_GROW = 1.35  # Each way. Qt lets go of memory that is twice what it needs.
_FRESH_PIXELS = 1_200_000  # A frame has time to be the first to write to this many.
_BAND_PIXELS = 500_000
_SLOW_PIXELS = 5_000_000  # A frame of this many needs a turn of the event loop to itself.


class WindowMemory(QObject):
    """Readies a window's pixels after a resize, a band at a time, and only then lets it paint.

    On X11 Qt maps them anew whenever the window outgrows them or needs only half, and the system
    supplies each page when it is first written to. At 4K that takes 20 to 100 ms.
    """

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self._mapped = self._written = 0
        self._bands: Iterator[bool] = iter(())
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._write_band)

    def follow_resize(self) -> None:
        size = self._window.size()
        needed = self._pixels(size)
        if not self._window.isVisible():
            self._mapped = self._written = needed
        elif needed > self._mapped:
            self._map(
                (size * _ROOM_TO_GROW).boundedTo(self._window.screen().size()).expandedTo(size)
            )
        elif needed <= self._mapped / 2:
            self._map(size)
        if (
            needed - self._written > _FRESH_PIXELS
            or needed > _SLOW_PIXELS
            or self._timer.isActive()
        ):
            self._window.setUpdatesEnabled(False)
            self._bands = self._write(size)
            self._timer.start()
        else:
            self._written = max(self._written, needed)

    def _pixels(self, size: QSize) -> int:
        return round(size.width() * size.height() * self._window.devicePixelRatioF() ** 2)

    def _map(self, size: QSize) -> None:
        store = self._window.backingStore()
        store.resize(size)
        store.beginPaint(QRegion(0, 0, 1, 1))
        store.endPaint()
        self._mapped, self._written = self._pixels(size), 0

    def _write(self, size: QSize) -> Iterator[bool]:
        store, row = self._window.backingStore(), self._pixels(QSize(size.width(), 1))
        rows = max(1, _BAND_PIXELS // row)
        for top in range(self._written // row, size.height(), rows):
            band = QRect(0, top, size.width(), min(rows, size.height() - top))
            store.resize(size)
            store.beginPaint(QRegion(band))
            with QPainter(store.paintDevice()) as painter:
                painter.fillRect(band, QColor(theme.NIGHT))
            store.endPaint()
            self._written = (top + band.height()) * row
            yield True

    def _write_band(self) -> None:
        if self._window.isVisible() and next(self._bands, False):
            return
        self._timer.stop()
        self._window.setUpdatesEnabled(True)
        self._window.repaint()  # Qt takes it to be dirty already, and would ignore an update.


def return_freed_memory() -> None:
    """glibc would keep the tens of megabytes that pictures of another size leave behind."""
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)
