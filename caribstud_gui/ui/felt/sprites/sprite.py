"""What every widget on the felt has in common."""

from collections.abc import Callable, Hashable
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QPainter, QPainterPath, QPaintEvent, QPixmap
from PySide6.QtWidgets import QLabel, QWidget

from ...style.ornament import focus_ring
from ...style.paint import Paint, fill, inset, rounded, stroke
from ...style.pixmaps import PIXMAPS

L = TypeVar("L", bound=Hashable)

if TYPE_CHECKING:
    _Widget = QWidget
else:

    class _Widget:
        """A class may have only one Qt base: the label or button that Sprite is mixed with."""


def in_pixels(box: QRectF, unit: float) -> QRect:
    left, top = round(box.left() * unit), round(box.top() * unit)
    return QRect(left, top, int(box.width() * unit), int(box.height() * unit))


def edged(painter: QPainter, path: QPainterPath, face: Paint, rim: Paint, width: float = 1) -> None:
    fill(painter, path, face)
    stroke(painter, path, rim, width)


class Sprite(_Widget, Generic[L]):
    """On show while it has both a look and a home. An animation may move and fade it."""

    recurring = False  # Whether its looks come round often enough to keep their pictures.

    def __init__(self, parent: QWidget, name: str = "") -> None:
        super().__init__(parent)
        self.setObjectName(name)
        self.look: L | None = None
        self.home: QRect | None = None
        self.unit = self.opacity = 1.0
        self.hide()

    def draw(self, painter: QPainter, area: QRectF, look: L) -> None:
        """`area` is in units."""
        raise NotImplementedError

    def place(self, box: QRectF | None, unit: float) -> None:
        self.home, self.unit = None if box is None else in_pixels(box, unit), unit
        self.rest()

    def rest(self) -> None:
        """Undo whatever an animation did."""
        if self.home is not None:
            self.setGeometry(self.resting_place(self.home))
        self.fade(1)
        self._show_or_hide()

    def resting_place(self, home: QRect) -> QRect:
        return home

    def show_look(self, look: L | None) -> None:
        if look != self.look:
            self.look = look
            self.update()
            self._show_or_hide()

    def fade(self, opacity: float) -> None:
        if opacity != self.opacity:
            self.opacity = opacity
            self.update()

    def wanted(self) -> bool:
        return self.look is not None and self.home is not None

    def appearance(self) -> Hashable:
        """Whatever changes its picture, but for the size."""
        return self.look

    def rendered(self) -> QPixmap:
        key = (type(self).__name__, self.appearance())
        slot = None if self.recurring else self.objectName() or type(self).__name__
        return self.drawn(key, self.draw, slot)

    def drawn(
        self, key: Hashable, draw: Callable[[QPainter, QRectF, L], None], slot: str | None = None
    ) -> QPixmap:
        """Its look, drawn in units at the size of its home."""
        assert self.home is not None
        size, unit = self.home.size(), self.unit

        def in_units(painter: QPainter) -> None:
            assert self.look is not None
            painter.scale(unit, unit)
            draw(painter, QRectF(0, 0, size.width() / unit, size.height() / unit), self.look)

        return PIXMAPS.get((key, unit), size, self.devicePixelRatioF(), in_units, slot)

    def paint(self, painter: QPainter) -> None:
        self.blit(painter, self.rendered())

    def blit(self, painter: QPainter, picture: QPixmap) -> None:
        if self.home is not None and self.home.size() == self.size():
            painter.drawPixmap(0, 0, picture)
        else:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.drawPixmap(self.rect(), picture)

    def focus_radius(self) -> float:
        return 8 * self.unit

    def paintEvent(self, event: QPaintEvent) -> None:
        if not (self.wanted() and self.opacity):
            return
        with QPainter(self) as painter:
            painter.setOpacity(self.opacity)
            self.paint(painter)
            if self.hasFocus():
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                focus_ring(painter, rounded(inset(QRectF(self.rect()), 2.5), self.focus_radius()))

    def _show_or_hide(self) -> None:
        wanted = self.wanted()
        if wanted == self.isHidden():
            # Qt would pass the focus to the next button, where a second Space could fold the hand.
            if self.hasFocus() and (felt := self.parentWidget()):
                felt.setFocus()
            self.setVisible(wanted)


AnySprite = Sprite[Any]


class TextSprite(Sprite[L], QLabel):
    """Its text is what a screen reader gets, and never markup."""

    def __init__(self, parent: QWidget, name: str = "", *, focusable: bool = False) -> None:
        super().__init__(parent, name)
        self.setTextFormat(Qt.TextFormat.PlainText)
        if focusable:
            self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def say(self, look: L | None, text: str = "") -> None:
        self.setText("" if look is None else text or str(look))
        self.show_look(look)


class Decoration(Sprite[L], QWidget):
    """Only a picture: clicks pass through it, and what it shows is said elsewhere."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
