"""What lies over the whole room: the light of a big win, and pictures in flight."""

from collections.abc import Hashable
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QWidget

from ...style import theme
from ...style.paint import fill, polar, poly, pool, radial, tint
from ...style.pixmaps import draw_pixmap
from ..plan import around
from .sprite import Decoration

_LIGHT_PIXELS = 560  # Light is soft, so it is drawn this wide and enlarged.


class Spotlight(Decoration[tuple[float, float]]):
    """Dims the room, and sends out rays from a point given as shares of the width and height."""

    def draw(self, painter: QPainter, area: QRectF, look: tuple[float, float]) -> None:
        size = QSize(_LIGHT_PIXELS, round(_LIGHT_PIXELS * area.height() / area.width()))
        x, y, reach = look[0] * size.width(), look[1] * size.height(), max(size.toTuple()) * 0.62

        def shine(small: QPainter) -> None:
            dusk = (tint(theme.NIGHT, strength) for strength in (0.1, 0.55, 0.78))
            small.fillRect(small.window(), radial(x, y, reach, reach * 0.8, *dusk))
            stops = tint("#ffd98a", 0.3), tint(theme.GLOW, 0.13), tint(theme.GLOW, 0)
            light = radial(x, y, reach * 0.85, reach * 0.6, *stops)
            for turn in range(0, 360, 15):
                ends = [polar(x, y, reach, turn + side) for side in (-3, 3)]
                fill(small, poly([(x, y), *ends]), light)
            pool(small, x, y, reach * 0.5, reach * 0.3, "#ffab36", 0.3, False)
            # Shade where the words are, above the cards.
            pool(small, x, y - reach * 0.22, reach * 0.52, reach * 0.17, theme.NIGHT, 0.75, False)

        picture = draw_pixmap(size, 1, shine)
        painter.drawPixmap(area, picture, QRectF(picture.rect()))


class _Flier(NamedTuple):
    picture: QPixmap
    box: QRectF
    opacity: float


class Air(QWidget):
    """Chips, cards and sparks on their way. It is empty whenever the table is at rest."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._fliers: dict[Hashable, _Flier] = {}

    def put(
        self, key: Hashable, picture: QPixmap, centre: QPointF, opacity: float = 1, scale: float = 1
    ) -> None:
        size = picture.deviceIndependentSize() * scale
        box = around(centre, size.width(), size.height())
        if scale == 1:  # On whole pixels it is a plain copy.
            box.moveTopLeft(QPointF(box.topLeft().toPoint()))
        if (flier := _Flier(picture, box, opacity)) != (earlier := self._fliers.get(key)):
            self._fliers[key] = flier
            for each in filter(None, (earlier, flier)):
                self.update(each.box.toAlignedRect())

    def drop(self, key: Hashable) -> None:
        if flier := self._fliers.pop(key, None):
            self.update(flier.box.toAlignedRect())

    def clear(self) -> None:
        for key in list(self._fliers):
            self.drop(key)

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._fliers:
            return
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            for flier in self._fliers.values():
                painter.setOpacity(flier.opacity)
                painter.drawPixmap(flier.box, flier.picture, QRectF(flier.picture.rect()))
