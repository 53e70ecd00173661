"""Widgets that are painted by hand: a tick, a cost's bar, and a figure in gilt."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QWidget

from ..style import theme
from ..style.fonts import Face, scaled, text_font
from ..style.lettering import headline, measure
from ..style.ornament import tick
from ..style.paint import box, fill, inset, linear, rounded, stroke, tint


class Painted(QWidget):
    def __init__(self, width: int = 0, height: int = 0) -> None:
        """The least size, at the usual size of text."""
        super().__init__()
        self.setMinimumSize(scaled(width), scaled(height))

    def draw(self, painter: QPainter, room: QRectF) -> None:
        raise NotImplementedError

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            self.draw(painter, QRectF(self.rect()))


class Tick(Painted):
    def __init__(self) -> None:
        super().__init__()
        self.setFixedSize(scaled(32), scaled(32))

    def draw(self, painter: QPainter, room: QRectF) -> None:
        tick(painter, room.center().x(), room.center().y(), 0.44 * room.width())


class CostBar(Painted):
    """The figure beside it says the same. A gain has a negative share."""

    def __init__(self, share: float) -> None:
        super().__init__(70)
        self.setFixedHeight(scaled(16))
        self._share = share

    def draw(self, painter: QPainter, room: QRectF) -> None:
        groove, bar = rounded(inset(room, 0.5), room.height() / 2), inset(room, 3)
        fill(painter, groove, theme.NIGHT)
        stroke(painter, groove, tint(theme.BRASS, 0.3))
        bar.setWidth(max(bar.height(), abs(self._share) * bar.width()))
        heat = linear(0, 0, room.width(), 0, "#f2c06a", (0.45, theme.CORAL), "#e8463f")
        cool = linear(0, 0, bar.right(), 0, theme.SKY, theme.MINT)
        fill(painter, rounded(bar, bar.height() / 2), heat if self._share > 0 else cool)
        gleam = box(bar.left() + 4, bar.top() + 1.5, bar.width() - 8, bar.height() / 4, 2)
        fill(painter, gleam, tint("#ffffff", 0.3))


class GiltFigure(QLabel):
    def __init__(self, figure: str, size: int) -> None:
        super().__init__(figure)
        self.setFont(text_font(Face.DISPLAY, size))

    def sizeHint(self) -> QSize:
        size = self.font().pixelSize()
        return QSize(round(measure(self.text(), size, Face.DISPLAY)) + 4, size + 6)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            size = self.font().pixelSize()
            headline(painter, self.text(), 1, self.height() / 2, size, align=0, tracking=0)
