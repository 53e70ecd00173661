"""Pictures that have been drawn once and may be wanted again."""

from collections.abc import Callable, Hashable

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QPainter, QPixmap

Drawing = Callable[[QPainter], object]


def draw_pixmap(size: QSize, ratio: float, paint: Drawing) -> QPixmap:
    """`size` is in widget pixels and `ratio` is the widget's devicePixelRatioF()."""
    pixmap = QPixmap((size * ratio).expandedTo(QSize(1, 1)))
    pixmap.setDevicePixelRatio(ratio)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        paint(painter)
    return pixmap


class PixmapCache:
    """Keeps the most recently used. QPixmapCache would do, but it runs a timer while idle."""

    def __init__(self, most_bytes: int) -> None:
        self._most_bytes = most_bytes
        self._kept: dict[Hashable, QPixmap] = {}
        self._slots: dict[str, tuple[Hashable, QPixmap]] = {}

    def clear(self) -> None:
        self._kept.clear()
        self._slots.clear()

    def get(
        self, key: Hashable, size: QSize, ratio: float, paint: Drawing, slot: str | None = None
    ) -> QPixmap:
        """`key` holds whatever else changes the picture, such as the look.

        A slot holds only its newest picture, outside the limit. It is for those as large as the
        window, which would otherwise push out everything else at each step of a resize.
        """
        whole_key = (key, size.width(), size.height(), ratio)
        if slot is not None:
            if slot not in self._slots or self._slots[slot][0] != whole_key:
                self._slots.pop(slot, None)  # First, so that the new one can have its memory.
                self._slots[slot] = whole_key, draw_pixmap(size, ratio, paint)
            return self._slots[slot][1]
        pixmap = self._kept.pop(whole_key, None)
        if pixmap is None:
            pixmap = draw_pixmap(size, ratio, paint)
            spare = self._most_bytes - sum(map(_bytes_in, [pixmap, *self._kept.values()]))
            while spare < 0 and self._kept:
                spare += _bytes_in(self._kept.pop(next(iter(self._kept))))
        self._kept[whole_key] = pixmap
        return pixmap


def _bytes_in(pixmap: QPixmap) -> int:
    return pixmap.width() * pixmap.height() * pixmap.depth() // 8


# Enough for one hand's cards, chips and faces on a 4K screen.
PIXMAPS = PixmapCache(24 * 2**20)
