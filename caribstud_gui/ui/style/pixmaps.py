"""Pictures that have been drawn once and may be wanted again."""

from collections.abc import Callable, Hashable
from mmap import mmap

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QImage, QPainter, QPixmap

from .fonts import USUAL_WINDOW

Drawing = Callable[[QPainter], object]
_PIXEL_BYTES = 4
_WINDOWFULS = 1.5  # Enough for one hand's cards, chips and faces.


class Canvas:
    """It starts clear. `size` is in widget pixels, and `ratio` the widget's devicePixelRatioF()."""

    def __init__(self, size: QSize, ratio: float) -> None:
        width, height = (size * ratio).expandedTo(QSize(1, 1)).toTuple()
        # Pages of its own go back to the system with it. On the heap it would leave a hole.
        self.pixels = memoryview(mmap(-1, _PIXEL_BYTES * width * height))
        self.image = QImage(self.pixels, width, height, QImage.Format.Format_ARGB32_Premultiplied)
        self.image.setDevicePixelRatio(ratio)

    def draw(self, paint: Drawing) -> None:
        with QPainter(self.image) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            paint(painter)

    def pixmap(self) -> QPixmap:
        """It shares the pixels."""
        return QPixmap.fromImage(self.image, Qt.ImageConversionFlag.NoFormatConversion)


def draw_pixmap(size: QSize, ratio: float, paint: Drawing) -> QPixmap:
    canvas = Canvas(size, ratio)
    canvas.draw(paint)
    return canvas.pixmap()


class PixmapCache:
    """Keeps the most recently used. QPixmapCache would do, but it runs a timer while idle."""

    def __init__(self, most_bytes: int) -> None:
        self._most_bytes = most_bytes
        self._kept: dict[Hashable, QPixmap] = {}
        self._slots: dict[str, tuple[Hashable, QPixmap]] = {}

    def fit(self, window: QSize, ratio: float) -> None:
        """Pictures grow with the window, and so does the room for them."""
        pixels = window.expandedTo(USUAL_WINDOW) * ratio
        self._most_bytes = round(_WINDOWFULS * _PIXEL_BYTES * pixels.width() * pixels.height())

    def clear(self) -> None:
        self._kept.clear()
        self._slots.clear()

    def get(
        self, key: Hashable, size: QSize, ratio: float, paint: Drawing, slot: str | None = None
    ) -> QPixmap:
        """`key` holds whatever else changes the picture, such as the look."""
        whole_key = (key, size.width(), size.height(), ratio)
        if slot is not None:
            return self.in_slot(slot, whole_key, lambda: draw_pixmap(size, ratio, paint))
        pixmap = self._kept.pop(whole_key, None)
        if pixmap is None:
            pixmap = draw_pixmap(size, ratio, paint)
            spare = self._most_bytes - sum(map(_bytes_in, [pixmap, *self._kept.values()]))
            while spare < 0 and self._kept:
                spare += _bytes_in(self._kept.pop(next(iter(self._kept))))
        self._kept[whole_key] = pixmap
        return pixmap

    def in_slot(self, slot: str, key: Hashable, make: Callable[[], QPixmap]) -> QPixmap:
        """A slot holds only its newest picture, outside the limit.

        It is for those as large as the window, which would otherwise push out everything else at
        each step of a resize.
        """
        if slot not in self._slots or self._slots[slot][0] != key:
            self._slots.pop(slot, None)  # First, so that the two are never held at once.
            self._slots[slot] = key, make()
        return self._slots[slot][1]


def _bytes_in(pixmap: QPixmap) -> int:
    return pixmap.width() * pixmap.height() * pixmap.depth() // 8


PIXMAPS = PixmapCache(6 * 2**20)  # Until the felt has said how large the window is.
