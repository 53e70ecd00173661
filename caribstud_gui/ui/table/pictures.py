"""Pictures that have been drawn once and may be wanted again."""

from collections.abc import Hashable

from PySide6.QtGui import QPixmap


class Pictures:
    """Keeps the most recently used. QPixmapCache would do, but it runs a timer while idle."""

    def __init__(self) -> None:
        self._kept: dict[Hashable, QPixmap] = {}
        self._room = 0

    def reset(self, pixels: int) -> None:
        """Forget them all, and keep at most this many pixels from now on."""
        self._kept.clear()
        self._room = pixels

    def find(self, key: Hashable) -> QPixmap | None:
        if (picture := self._kept.pop(key, None)) is not None:
            self._kept[key] = picture
        return picture

    def keep(self, key: Hashable, picture: QPixmap) -> None:
        self._kept[key] = picture
        self._room -= picture.width() * picture.height()
        while self._room < 0 and self._kept:
            oldest = self._kept.pop(next(iter(self._kept)))
            self._room += oldest.width() * oldest.height()
