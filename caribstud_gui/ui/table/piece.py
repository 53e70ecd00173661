"""Something on the stage: it scales with the window, and paints from a cached picture."""

from collections.abc import Hashable
from math import ceil
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QPointF, QRect, QRectF, QSize
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QPixmap
from PySide6.QtWidgets import QWidget

from ..style import theme
from ..style.art import Art, blank_pixmap, draw_art
from . import layout

if TYPE_CHECKING:
    from .stage import Stage

    _Widget = QWidget
else:
    _Widget = object  # Each piece names its own Qt base, which gives it its accessible role.


class Piece(_Widget):
    """`draw` works in stage units and must depend on `appearance` alone."""

    look: Any = None
    recurring = False  # Its pictures come round hand after hand, in answer to a click.

    def __init__(self, stage: "Stage", name: str = "") -> None:
        super().__init__(stage)
        self.setObjectName(name)
        self.stage = stage
        self.box = QRectF(0, 0, 1, 1)
        self._present = True
        self._picture = QPixmap()
        self._drawn_as: Hashable = self
        self._drawn_at: Hashable = None
        self._pictures = stage.recurring_pictures if self.recurring else stage.pictures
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
            self.show_change()

    def show_change(self) -> None:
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
        if (picture := self._pictures.find(key)) is None:
            picture = blank_pixmap(self.size(), self.devicePixelRatioF())
            with QPainter(picture) as painter:
                self.use_stage_units(painter)
                self.draw(painter, self.area)
            self._pictures.keep(key, picture)
        self._picture, self._drawn_as, self._drawn_at = picture, appearance, size
        return picture

    def forget_picture(self) -> None:
        self._picture, self._drawn_as, self._drawn_at = QPixmap(), self, None

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self.paint(painter)

    def paint(self, painter: QPainter) -> None:
        self.show_picture(painter, self.cached_picture())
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


class ArtPiece(Piece):
    """A piece whose artwork lies on top of all else."""

    def lay_out(self, painter: QPainter, area: QRectF) -> list[Art]:
        """Draw what lies beneath the artwork, and say what goes on it."""
        raise NotImplementedError

    def draw(self, painter: QPainter, area: QRectF) -> None:
        for name, box in self.lay_out(painter, area):
            draw_art(painter, name, box)
