"""The title of a big win, as it is written across the table."""

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QPainter, QPixmap

from ...style import theme
from ...style.fonts import Face
from ...style.lettering import headline, measure
from ...style.ornament import flourish, lozenge, stepped
from ...style.paint import brass, fill, gilt, inset, oval, placed, poly, pool, rounded, vertical
from ...style.pixmaps import PIXMAPS
from ..tiers import Gel
from .fitting import fitted
from .lights import COLOURS
from .sprite import edged


class WinTitle:
    """A royal's has a crown, and a jackpot's is a sign with bulbs. Sizes are in pixels.

    The figure is a picture apart, since it is drawn anew as it counts up.
    """

    def __init__(self, size: QSize, ratio: float, gel: Gel, title: str, total: str) -> None:
        self._size, self._ratio, self._gel, self._title = size, ratio, gel, title
        self._total, self._area = total, QRectF(QPointF(), size.toSizeF())
        self._low = size.height() < size.width() / 6  # Then it all goes on one line.
        self.bulb_width = round(min(size.height() / 3.2, size.width() / 22))
        self.bulbs = self._bulbs() if gel is Gel.JACKPOT else []
        words = inset(self._area, 0.8 * self.bulb_width if self.bulbs else 0)
        self._crowns: list[QRectF] = []
        if gel is Gel.ROYAL and self._low:
            width = 1.2 * words.height()
            crown = QRectF(0, 0.1 * words.height(), width, 0.8 * words.height())
            self._crowns = [crown, crown.translated(words.width() - width, 0)]
            words.adjust(width, 0, -width, 0)
        elif gel is Gel.ROYAL:
            height = words.height() * (0.3 if total else 0.52)
            self._crowns = [QRectF(words.center().x() - 0.8 * height, 2, 1.6 * height, height)]
            words.setTop(height + 2)
        self._heading, self._figure = QRectF(words), QRectF(words)
        if total and self._low:
            share = measure(title, 20, Face.DISPLAY) / measure(f"{title} {total}", 20, Face.DISPLAY)
            self._heading.setWidth(share * words.width())
            self._figure.setLeft(self._heading.right())
        elif total:
            self._heading.setHeight(words.height() * (0.38 if self.bulbs else 0.48))
            self._figure.setTop(self._heading.bottom())
        self.figure_at = self._figure.center() - self._area.center()

    def ground(self) -> QPixmap:
        key = self._gel, self._title, self._total
        return PIXMAPS.get(key, self._size, self._ratio, self._draw_ground, "marquee")

    def figure(self, words: str) -> QPixmap:
        box = QRectF(QPointF(), self._figure.size())

        def draw(painter: QPainter) -> None:
            size = _fitted(self._total, box, Face.HEAVY)[1]
            headline(painter, words, *box.center().toTuple(), size, Face.HEAVY)

        return PIXMAPS.get(words, box.size().toSize(), self._ratio, draw, "marquee's figure")

    def _bulbs(self) -> list[QPointF]:
        """Clockwise, along the top and back along the bottom."""
        edge, count = inset(self._area, 0.55 * self.bulb_width), 18
        across = [edge.left() + edge.width() * (n + 0.5) / count for n in range(count)]
        top, bottom = edge.top(), edge.bottom()
        return [QPointF(x, top) for x in across] + [QPointF(x, bottom) for x in across[::-1]]

    def _draw_ground(self, painter: QPainter) -> None:
        area, (x, y) = self._area, self._area.center().toTuple()
        if self.bulbs:
            outline = stepped(inset(area, 2), 0.6 * self.bulb_width)
            lacquer = vertical(0, area.height(), "#8a1a2e", "#2c0610")
            edged(painter, outline, lacquer, brass(0, area.height()), 3)
            pool(painter, x, 1.2 * y, 0.95 * x, 0.7 * y, "#ff7030", 0.4)
            for at in self.bulbs:
                fill(painter, oval(at.x(), at.y(), self.bulb_width / 7), "#e5b765")
        else:
            pool(painter, x, y, x, y, COLOURS[self._gel][0], 0.85, False)
        for crown in self._crowns:
            _draw_crown(painter, crown)
        title, size, tracking = _fitted(self._title, self._heading, Face.DISPLAY)
        headline(painter, title, *self._heading.center().toTuple(), size, tracking=tracking)
        if self._total and not self._low:
            size = _fitted(self._total, self._figure, Face.HEAVY)[1]
            half = measure(self._total, size, Face.HEAVY, 0.04) / 2 + size / 2
            if half < 0.7 * x:
                flourish(painter, x, self._figure.center().y(), half, 0.88 * x, theme.GOLD)


def _fitted(words: str, box: QRectF, face: Face) -> tuple[str, float, float]:
    return fitted(words, box.width() - 14, 0.88 * box.height(), face, 0.04)


def _draw_crown(painter: QPainter, box: QRectF) -> None:
    """In a drawing 160 wide and 100 high."""
    scale = min(box.width() / 160, box.height() / 100)
    with placed(painter, *box.center().toTuple(), scale=scale):
        tips = [(-70, -22), (-38, -32), (0, -40), (38, -32), (70, -22)]
        dips = [(-44, 10), (-17, 4), (17, 4), (44, 10), (54, 34)]
        points = [point for pair in zip(tips, dips, strict=True) for point in pair]
        edged(painter, poly([(-54, 34), *points]), gilt(-40, 50), theme.BRONZE, 2.5)
        edged(painter, rounded(QRectF(-58, 30, 116, 17), 6), brass(30, 47), theme.BRONZE, 2.5)
        for x, y in tips:
            edged(painter, oval(x, y, 7.5), theme.CREAM, theme.BRONZE, 2)
        for x, size, colour in ((-32, 7, "#2d6fd0"), (0, 10, "#c8203c"), (32, 7, "#2d6fd0")):
            lozenge(painter, x, 18, size, colour)
