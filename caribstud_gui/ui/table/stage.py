"""A surface that scales its pieces with the window, and keeps each drawn as a cached picture.

While the window is being resized the old pictures are stretched. They are then redrawn a few at a
time, so that no frame waits for a whole table of artwork. The first frame borrows the pictures of
the last run in the same way.
"""

from collections.abc import Hashable, Iterator
from math import ceil
from time import perf_counter
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QPointF, QRect, QRectF, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QPixmap, QResizeEvent, QTransform
from PySide6.QtWidgets import QWidget

from .. import theme
from ..art import blank_pixmap
from ..pixel_memory import return_freed_memory
from . import layout
from .cloth import Cloth, Print
from .pictures import Pictures

_SETTLE_MS = 80
_SLICE_SECONDS = 0.006
_LEAP_PIXELS = 4_000_000  # A window that gains this many at once has no time left for its pieces.
_KEPT_STAGES = 1.6  # Room for pictures, as a multiple of the stage's own area.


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
        self.cloth = Cloth()
        self.borrowed: dict[str, QPixmap] = {}  # What `album` gave in the last run.
        self.cloth_only = False  # For the one frame after a leap in size.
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
        for piece in self.pieces:
            piece.follow_stage()
        if self.cloth.drawn:
            was, now = event.oldSize(), event.size()
            gained = now.width() * now.height() - was.width() * was.height()
            self.cloth_only = gained * self.devicePixelRatioF() ** 2 > _LEAP_PIXELS
            self.redraw(_SETTLE_MS)

    def print_cloth(self, words: Print) -> None:
        if words != self.cloth.print:
            self.cloth.print = words
            if self.cloth.drawn:
                self.redraw()

    def redraw(self, delay: int = 0) -> None:
        self._redrawing = self._redraw_all()
        self._timer.start(delay)

    def album(self) -> dict[str, QPixmap]:
        """The pictures on show, each under a name that says all that it depends on."""
        if self.stretched or not self.cloth.drawn:
            return {}
        shown = (piece for piece in self.pieces if piece.on_show)
        pictures = {repr(piece.picture_key()): piece.cached_picture() for piece in shown}
        return {self._cloth_name(): self.cloth.picture, **pictures}

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.cloth.drawn:
            self._lay_cloth()
            self.first_painted.emit()
        elif self.cloth.ratio != self.devicePixelRatioF() and not self.stretched:
            self.redraw()  # The window has moved to another screen.
        with QPainter(self) as painter:
            self.cloth.paint(painter, self.size(), self.to_window)
        if self.cloth_only:
            QTimer.singleShot(1, self, self._add_pieces)

    def _add_pieces(self) -> None:
        self.cloth_only = False
        self.update()

    def _cloth_name(self) -> str:
        return repr((self.cloth.print, self.width(), self.height(), self.devicePixelRatioF()))

    def _lay_cloth(self) -> None:
        if self.borrowed:
            self.redraw(_SETTLE_MS)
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
        until = perf_counter() + _SLICE_SECONDS
        for _ in self._redrawing or ():
            if perf_counter() > until:
                self._timer.start(0)
                return
        self._redrawing = None
        self.update()


if TYPE_CHECKING:
    _Widget = QWidget
else:
    _Widget = object  # Each piece names its own Qt base, which gives it its accessible role.


class Piece(_Widget):
    """Something on the stage. `draw` works in stage units and must depend on `appearance` alone."""

    look: Any = None

    def __init__(self, stage: Stage, name: str = "") -> None:
        super().__init__(stage)
        self.setObjectName(name)
        self.stage = stage
        self.box = QRectF(0, 0, 1, 1)
        self._present = True
        self._picture = QPixmap()
        self._drawn_as: Hashable = self
        self._drawn_at: Hashable = None
        stage.pieces.append(self)

    @property
    def on_show(self) -> bool:
        return self.isVisible() and self.width() > 0

    def place(self, box: QRectF) -> None:
        if box != self.box:
            self.box = box
            self.follow_stage()

    def follow_stage(self) -> None:
        box, scale = self.box, self.stage.scale
        # The size is rounded apart from the position, so that moving never changes the picture.
        size = QSize(ceil(box.width() * scale), ceil(box.height() * scale))
        self.setGeometry(QRect(self.stage.to_window.map(box.topLeft()).toPoint(), size))

    def centre_on(self, centre: QPointF) -> None:
        self.place(layout.around(centre, self.box.width(), self.box.height()))

    def present(self, shown: bool) -> None:
        if shown == self._present:
            return
        # Qt would pass the focus on, perhaps to a button that costs money.
        if not shown and self.hasFocus():
            self.stage.setFocus()
        self._present = shown
        self.setVisible(shown)

    def wear(self, look: Hashable) -> None:
        if look != self.look:
            self.look = look
            self.update()

    def appearance(self) -> Hashable:
        return self.look, self.box.width(), self.box.height()

    def draw(self, painter: QPainter, area: QRectF) -> None:
        raise NotImplementedError

    def focus_outline(self, area: QRectF) -> tuple[QRectF, float]:
        """The focus ring's box and corner radius."""
        return area.adjusted(2, 2, -2, -2), 12

    def picture_key(self) -> tuple[str, Hashable, Hashable]:
        return type(self).__name__, self.appearance(), (self.stage.scale, self.devicePixelRatioF())

    def cached_picture(self, *, exact: bool = False) -> QPixmap:
        stage, key = self.stage, self.picture_key()
        _, appearance, size = key
        good_enough = size == self._drawn_at or (stage.stretched and not exact)
        if appearance == self._drawn_as and good_enough:
            return self._picture
        if stage.borrowed and (picture := stage.borrowed.get(repr(key))):
            size = None  # So that it is drawn afresh.
        elif (picture := stage.pictures.find(key)) is None:
            picture = blank_pixmap(self.size(), self.devicePixelRatioF())
            with QPainter(picture) as painter:
                self.use_stage_units(painter)
                self.draw(painter, self.area)
            stage.pictures.keep(key, picture)
        self._picture, self._drawn_as, self._drawn_at = picture, appearance, size
        return picture

    def forget_picture(self) -> None:
        self._picture, self._drawn_as = QPixmap(), self

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.stage.cloth_only:
            return
        picture = self.cached_picture()
        with QPainter(self) as painter:
            self.show_picture(painter, picture)
            if self.hasFocus():
                self._draw_focus(painter)

    def show_picture(self, painter: QPainter, picture: QPixmap) -> None:
        if self.stage.stretched:
            painter.drawPixmap(self.rect(), picture)
        else:
            painter.drawPixmap(0, 0, picture)

    @property
    def area(self) -> QRectF:
        return QRectF(0, 0, self.box.width(), self.box.height())

    def use_stage_units(self, painter: QPainter) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(self.stage.scale, self.stage.scale)

    def _draw_focus(self, painter: QPainter) -> None:
        self.use_stage_units(painter)
        outline, radius = self.focus_outline(self.area)
        # Two tones, so that the ring shows on a white card and on dark cloth.
        for colour, weight in ((theme.INK, 5), (theme.FOCUS, 3)):
            painter.setPen(QPen(QColor(colour), weight))
            painter.drawRoundedRect(outline, radius, radius)
