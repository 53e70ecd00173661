"""Draws artwork on a second core, while the GUI thread draws something else."""

from collections.abc import Iterable
from typing import Any

from PySide6.QtCore import Q_ARG, QByteArray, QMetaObject, QRectF, Qt, QThread
from PySide6.QtGui import QPainter, QPixmap

from .art import Art, art_source, new_renderer


class Easel:
    """No Python runs on its thread, which would have to take turns with the GUI thread."""

    def __init__(self) -> None:
        self._thread, self._renderer = QThread(), new_renderer()
        self._renderer.moveToThread(self._thread)
        self._loaded = ""
        self._begun: list[tuple[QPixmap, QPainter]] = []
        self._thread.start()

    def painter_for(self, picture: QPixmap) -> QPainter:
        """Both are kept alive until the easel is closed."""
        painter = QPainter(picture)
        self._begun.append((picture, painter))
        return painter

    def draw(self, painter: QPainter, artwork: Iterable[Art]) -> None:
        """From now until the easel is closed, the painter and its picture must be left alone."""
        for name, box in artwork:
            if name != self._loaded:
                self._queue("load", Q_ARG(QByteArray, QByteArray(art_source(name))))
                self._loaded = name
            self._queue("render", Q_ARG("QPainter*", painter), Q_ARG(QRectF, box))

    def close(self) -> None:
        """Wait until every picture is finished."""
        self._renderer.destroyed.connect(self._thread.quit, Qt.ConnectionType.DirectConnection)
        self._queue("deleteLater")
        self._thread.wait()
        for _, painter in self._begun:
            painter.end()

    def _queue(self, slot: str, *arguments: Any) -> None:
        QMetaObject.invokeMethod(
            self._renderer, slot, Qt.ConnectionType.QueuedConnection, *arguments
        )
