"""A surface that scales its pieces with the window, and keeps each drawn as a cached picture.

While the window is being resized the old pictures are stretched. They are then redrawn a few at a
time, so that no frame waits for a whole table of artwork.
"""

from collections.abc import Iterator
from time import perf_counter

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent, QTransform
from PySide6.QtWidgets import QWidget

from . import layout
from .cloth import Cloth, Print
from .pictures import Pictures
from .piece import Piece

_SETTLE_MS = 80
_SLICE_SECONDS = 0.006
_KEPT_STAGES, _RECURRING_STAGES = 1.2, 0.8  # Room for pictures, in the stage's own area.


class Stage(QWidget):
    first_painted = Signal()
    pressed = Signal()  # A click anywhere that is not an enabled control.

    def __init__(self) -> None:
        super().__init__()
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.scale = 1.0
        self.to_window = QTransform()
        self.pieces: list[Piece] = []
        self.pictures = Pictures()
        self.recurring_pictures = Pictures()  # Apart, or each hand's cards would crowd them out.
        self.cloth = Cloth()
        self._redrawing: Iterator[None] | None = None
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._redraw_some)

    @property
    def stretched(self) -> bool:
        return self._redrawing is not None

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.scale = scale = min(self.width() / layout.WIDTH, self.height() / layout.HEIGHT)
        left = (self.width() - layout.WIDTH * scale) / 2
        top = (self.height() - layout.HEIGHT * scale) / 2
        self.to_window = QTransform(scale, 0, 0, scale, left, top)
        pixels = layout.WIDTH * layout.HEIGHT * (scale * self.devicePixelRatioF()) ** 2
        self.pictures.reset(round(_KEPT_STAGES * pixels))
        self.recurring_pictures.reset(round(_RECURRING_STAGES * pixels))
        for piece in self.pieces:
            piece.follow_stage()
        if self.cloth.drawn:
            self.redraw(_SETTLE_MS)

    def print_cloth(self, words: Print) -> None:
        if words != self.cloth.print:
            self.cloth.print = words
            if self.cloth.drawn:
                self.redraw()

    def redraw(self, delay: int = 0) -> None:
        self._redrawing = self._redraw_all()
        self._timer.start(delay)

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.cloth.drawn:
            for _ in self.cloth.draw(self.size(), self.devicePixelRatioF(), self.to_window):
                pass
            self.first_painted.emit()
        elif self.cloth.ratio != self.devicePixelRatioF() and not self.stretched:
            self.redraw()  # The window has moved to another screen.
        with QPainter(self) as painter:
            self.cloth.paint(painter, self.size(), self.to_window)

    def _redraw_all(self) -> Iterator[None]:
        yield from self.cloth.draw(self.size(), self.devicePixelRatioF(), self.to_window)
        for piece in self.pieces:
            if piece.on_show:
                piece.cached_picture(exact=True)
                yield
            else:
                piece.forget_picture()

    def _redraw_some(self) -> None:
        until = perf_counter() + _SLICE_SECONDS
        for _ in self._redrawing or ():
            if perf_counter() > until:
                self._timer.start(0)
                return
        self._redrawing = None
        self.update()
