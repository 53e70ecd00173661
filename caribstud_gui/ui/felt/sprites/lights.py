"""What lies over the whole room: the light of a big win, and pictures in flight."""

from collections.abc import Hashable
from typing import NamedTuple

from PySide6.QtCore import QPoint, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPainterPath, QPaintEvent, QPixmap, QRegion
from PySide6.QtWidgets import QWidget

from ...style import theme
from ...style.ornament import spark
from ...style.paint import fill, halo, inset, oval, polar, poly, pool, radial, rounded, tint
from ...style.pixmaps import PIXMAPS, draw_pixmap
from ..plan import around
from ..tiers import Gel
from .sprite import Decoration

_LIGHT_PIXELS = 560  # Light is soft, so it is drawn this wide and enlarged.
# The dusk, the rays, and the glow behind the cards.
COLOURS = {
    Gel.GOLD: (theme.NIGHT, theme.GLOW, "#ffab36"),
    Gel.ROYAL: ("#120a3c", "#b9a0ff", "#8d6bff"),
    Gel.JACKPOT: ("#3c0414", "#ff4a55", "#ff3a3a"),
}


class Light(NamedTuple):
    x: float  # Where the rays start, as shares of the width and height.
    y: float
    gel: Gel


class Spotlight(Decoration[Light]):
    """Dims the room, and sends out rays."""

    def draw(self, painter: QPainter, area: QRectF, look: Light) -> None:
        size = QSize(_LIGHT_PIXELS, round(_LIGHT_PIXELS * area.height() / area.width()))
        x, y, reach = look.x * size.width(), look.y * size.height(), max(size.toTuple()) * 0.62
        night, ray, glow = COLOURS[look.gel]
        depths = (0.1, 0.5, 0.76) if look.gel is Gel.GOLD else (0.85, 0.86, 0.72)

        def shine(small: QPainter) -> None:
            dusk = (tint(night, strength) for strength in depths)
            small.fillRect(small.window(), radial(x, y, reach, reach * 0.8, *dusk))
            stops = tint("#ffd98a", 0.42), tint(ray, 0.2), tint(ray, 0)
            light = radial(x, y, reach * 0.95, reach * 0.7, *stops)
            for turn in range(0, 360, 15):
                ends = [polar(x, y, reach, turn + side) for side in (-3, 3)]
                fill(small, poly([(x, y), *ends]), light)
            pool(small, x, y, reach * 0.55, reach * 0.3, glow, 0.45, False)
            # Shade where the words are, above the cards.
            pool(small, x, y - reach * 0.22, reach * 0.52, reach * 0.17, night, 0.7, False)

        picture = draw_pixmap(size, 1, shine)
        painter.drawPixmap(area, picture, QRectF(picture.rect()))


class Trail(Decoration[tuple[float, tuple[tuple[int, int], ...]]]):
    """A dotted line. Its look is the size of a dot, and where they all are."""

    @staticmethod
    def dots(start: QPointF, end: QPointF, pitch: float, taken: QRegion) -> list[QPoint]:
        """The dots in the open, on whichever curve hides fewest. None, if that hides too many."""
        curves = []
        for lean in (0.9, 0.6, 0.3, 0):
            path = QPainterPath(start)
            setting_off = QPointF(start.x() + lean * (end.x() - start.x()), start.y() - 3 * pitch)
            path.cubicTo(setting_off, end - QPointF(14 * pitch, 0), end)
            along = (n * pitch for n in range(1, int(path.length() / pitch) + 1))
            curves.append([path.pointAtPercent(path.percentAtLength(n)).toPoint() for n in along])
        best = min(curves, key=lambda dots: sum(map(taken.contains, dots)))
        shown = [dot for dot in best if not taken.contains(dot)]
        return shown if len(shown) > 0.7 * len(best) else []

    def draw(
        self, painter: QPainter, area: QRectF, look: tuple[float, tuple[tuple[int, int], ...]]
    ) -> None:
        size, dots = look
        for x, y in dots:
            fill(painter, oval(x, y, 3.2 * size), tint(theme.SKY, 0.22))
            fill(painter, oval(x, y, 1.7 * size), theme.FOCUS)


def gathered_light(card: QSize, ratio: float) -> QPixmap:
    """Round a card that is about to turn. It is white, since gold would promise a win."""
    reach = 0.42 * card.width()
    box = QRectF(reach, reach, card.width(), card.height())
    outline = rounded(inset(box, 0.03 * box.width()), reach / 5)

    def draw(painter: QPainter) -> None:
        halo(painter, outline, "#e4f3ff", reach, 1.9)

    return PIXMAPS.get("gathered light", inset(box, -reach).size().toSize(), ratio, draw)


def firework(colour: str, width: int, ratio: float) -> QPixmap:
    def draw(painter: QPainter) -> None:
        middle = width / 2
        pool(painter, middle, middle, middle, middle, colour, 0.22, False)
        streaks = radial(middle, middle, middle, middle, tint(colour, 0), colour, "#ffffff")
        for n in range(36):
            turn, out = 10 * n + n * 7 % 4, middle * (0.9, 0.55, 0.74)[n % 3]
            tip = [polar(middle, middle, out, turn + side) for side in (-1.1, 1.1)]
            fill(painter, poly([polar(middle, middle, 0.3 * out, turn), *tip]), streaks)
            spark(painter, *polar(middle, middle, out, turn), width / 30)

    return PIXMAPS.get(("firework", colour), QSize(width, width), ratio, draw)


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
            for each in (earlier, flier):
                if each and each.opacity:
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
