"""A surface that scales its pieces with the window, and keeps each drawn as a cached picture.

While the window is being resized the old pictures are stretched. They are then redrawn a few at a
time, so that no frame waits for a whole table of artwork. The first frame borrows the pictures of
the last run in the same way.
"""

from collections.abc import Iterator
from contextlib import closing
from time import perf_counter

from PySide6.QtCore import QCoreApplication, QEvent, Qt, QTimer, Signal
from PySide6.QtGui import QImage, QPainter, QPaintEvent, QPixmap, QResizeEvent, QTransform
from PySide6.QtWidgets import QWidget

from ..easel import Easel
from ..pixel_memory import return_freed_memory
from . import layout
from .backdrop import Backdrop
from .cloth import Cloth, Print
from .pictures import Pictures
from .piece import ArtPiece, Piece
from .still import take_still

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
        self.still: Backdrop | None = None  # Cloth and pieces in one, which stands in for them.
        self.borrowed: dict[str, QPixmap] = {}  # What `album` gave in the last run.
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
            self.still = self.still or take_still(self)

    def print_cloth(self, words: Print) -> None:
        if words != self.cloth.print:
            self.cloth.print = words
            if self.cloth.drawn:
                self.redraw()

    def redraw(self, delay: int = 0) -> None:
        self._redrawing = self._redraw_all()
        self._timer.start(delay)

    def paint_now(self) -> None:
        """Send what has changed to the screen, without waiting for the event loop."""
        QCoreApplication.sendPostedEvents(self.window(), QEvent.Type.UpdateRequest)

    def drop_still(self) -> None:
        self.still = None

    def album(self) -> dict[str, QImage]:
        """The pictures on show, each under a name that says all that it depends on."""
        if self.stretched or not self.cloth.drawn:
            return {}
        shown = (piece for piece in self.pieces if piece.on_show)
        pictures = {repr(piece.picture_key()): piece.cached_picture(exact=True) for piece in shown}
        pictures[self._cloth_name()] = self.cloth.picture
        return {name: picture.toImage() for name, picture in pictures.items()}

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.cloth.drawn:
            self._draw_first_frame()
            self.first_painted.emit()
        elif self.cloth.ratio != self.devicePixelRatioF() and not self.stretched:
            self.redraw()  # The window has moved to another screen.
        with QPainter(self) as painter:
            (self.still or self.cloth).paint(painter, self.size(), self.to_window)

    def _cloth_name(self) -> str:
        return repr((self.cloth.print, self.width(), self.height(), self.devicePixelRatioF()))

    def _draw_first_frame(self) -> None:
        """Whatever cannot be borrowed: cards and stacks on the easel, and the rest meanwhile."""
        if self.borrowed:
            self.redraw(_SETTLE_MS)
        shown = [piece for piece in self.pieces if piece.on_show]
        with closing(Easel()) as easel:
            for piece in shown:
                if isinstance(piece, ArtPiece):
                    piece.begin_picture(easel)
            self._lay_cloth()
            for piece in shown:
                if not isinstance(piece, ArtPiece):
                    piece.cached_picture()

    def _lay_cloth(self) -> None:
        if picture := self.borrowed.get(self._cloth_name()):
            self.cloth.adopt(picture, self.size(), self.to_window)
            return
        for _ in self.cloth.draw(self.size(), self.devicePixelRatioF(), self.to_window):
            pass

    def _redraw_all(self) -> Iterator[None]:
        self.borrowed = {}
        yield from self.cloth.draw(self.size(), self.devicePixelRatioF(), self.to_window)
        for piece in self.pieces:
            if piece.on_show:
                piece.cached_picture(exact=True)
                yield
            else:
                piece.forget_picture()
        return_freed_memory()

    def _redraw_some(self) -> None:
        if not self.updatesEnabled():  # The first frame at this size is still to come.
            self._timer.start(_SETTLE_MS)
            return
        self.drop_still()
        until = perf_counter() + _SLICE_SECONDS
        for _ in self._redrawing or ():
            if perf_counter() > until:
                self._timer.start(0)
                return
        self._redrawing = None
        self.update()
