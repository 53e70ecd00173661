"""The signs that hang in the room: pay tables, and the jackpot's meter."""

from collections.abc import Hashable
from math import floor
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRect, QRectF, QSize
from PySide6.QtGui import QPainter, QPixmap
from PySide6.QtWidgets import QWidget

from ....words.catalogue import tr
from ...style import theme
from ...style.fonts import SMALLEST, Face
from ...style.lettering import CAPTION_TRACKING, headline, measure
from ...style.ornament import flourish, plaque, shell
from ...style.paint import fill, gilt, inset, oval, pool, rounded, stroke, tint, vertical
from ...style.pixmaps import PIXMAPS
from ..plan import around
from .fitting import CENTRE, RIGHT, fitted, write
from .sprite import TextSprite, edged, in_pixels

_BULBS = 15  # In each of the meter's rows.


class SignRow(NamedTuple):
    name: str
    pays: tuple[str, ...] = ()
    lit: bool = False
    in_full: str = ""  # Where the sign has room only for the gist.


class SignLook(NamedTuple):
    title: str
    rows: tuple[SignRow, ...]
    titled: bool = True
    numbered: bool = False

    @property
    def lines(self) -> int:
        """Its height in rows of a pay table. Numbered steps are set further apart."""
        return len(self.rows) + self.numbered

    @property
    def text(self) -> str:
        rows = (f"{row.name} {row.in_full or ' / '.join(row.pays)}".strip() for row in self.rows)
        return "\n".join((self.title, *rows))


class Sign(TextSprite[SignLook]):
    recurring = True

    def draw(self, painter: QPainter, area: QRectF, look: SignLook) -> None:
        plaque(painter, inset(area, 1), cut=11, shaded=False)
        rows = area.adjusted(15, 9, -15, -9)
        if look.titled:
            title, words = QRectF(rows.left(), rows.top(), rows.width(), 20), look.title.upper()
            used = write(painter, title, words, 14, Face.DISPLAY, theme.GOLD, CENTRE, 0.14)
            if used + 50 < title.width():
                flourish(painter, *title.center().toTuple(), used / 2 + 11, title.width() / 2)
            rows.setTop(title.bottom() + 2)
        pitch = rows.height() / len(look.rows)
        for n, row in enumerate(look.rows):
            line = QRectF(rows.left(), rows.top() + n * pitch, rows.width(), pitch)
            if look.numbered:
                write(painter, line, str(n + 1), 15, Face.DISPLAY, theme.GOLD)
                line.setLeft(line.left() + 15)
            _draw_row(painter, line, row)


def _draw_row(painter: QPainter, line: QRectF, row: SignRow) -> None:
    if row.lit:
        bar = rounded(line.adjusted(-7, 0, 7, 0), 4)
        stroke(painter, bar, tint(theme.GLOW, 0.3), 3)
        fill(painter, bar, vertical(line.top(), line.bottom(), "#fdeab0", "#e4b453"))
    for n, pays in enumerate(reversed(row.pays)):
        ink = theme.INK if row.lit else theme.GOLD
        used = write(painter, line, pays, 12.5, Face.HEAVY, ink, RIGHT)
        line = line.adjusted(0, 0, -max(used + 5, 44 * (n + 1 < len(row.pays))), 0)
    face, ink = (Face.BOLD, theme.INK) if row.lit else (Face.SANS, theme.CREAM)
    write(painter, line, row.name, 12.5, face, ink)


def _bulbs(area: QRectF) -> list[QPointF]:
    """Clockwise."""
    across = [17 + n * (area.width() - 34) / (_BULBS - 1) for n in range(_BULBS)]
    return [QPointF(x, 13) for x in across] + [QPointF(x, area.height() - 13) for x in across[::-1]]


def bulb_pixmap(width: int, ratio: float) -> QPixmap:
    def draw(painter: QPainter) -> None:
        middle = width / 2
        pool(painter, middle, middle, middle, middle, "#ffd27a", 0.9, False)
        fill(painter, oval(middle, middle, width / 6.5), "#fffdf0")

    return PIXMAPS.get("lit bulb", QSize(width, width), ratio, draw)


class Meter(TextSprite[str]):
    """Each figure is on a drum of its own, which turns to its new value."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, "jackpotMeter")
        self._rolling_from, self._rolled = "", 1.0
        self._step: int | None = None

    def twinkle(self, step: int | None) -> None:
        """A brighter light walks round the bulbs, a bulb at each step."""
        if step != self._step:
            before, self._step = self._bright_bulbs(), step
            for bulb in (*before, *self._bright_bulbs()):
                self.update(bulb)

    def _bright_bulbs(self) -> list[QRect]:
        area = QRectF(QPointF(), self.size().toSizeF() / self.unit)
        if self._step is None or area.height() <= 80:
            return []
        return [
            in_pixels(around(at, 18, 18), self.unit)
            for n, at in enumerate(_bulbs(area))
            if (n - self._step) % 5 == 0
        ]

    def show_amount(self, amount: str | None) -> None:
        self.say(amount, tr("Jackpot {amount}").format(amount=amount))

    def roll(self, start: str, progress: float) -> None:
        """Show the drums on their way from `start` to the look."""
        self._rolling_from, self._rolled = start, progress
        self.update()

    def rest(self) -> None:
        super().rest()
        if self._rolled < 1:
            self.roll("", 1)

    def appearance(self) -> Hashable:
        return "".join("0" if mark.isdigit() else mark for mark in self.look or "")

    def draw(self, painter: QPainter, area: QRectF, look: str) -> None:
        """All but the digits."""
        x, grand, name = area.center().x(), area.height() > 80, tr("Jackpot").upper()
        plaque(painter, inset(area, 1), "#701526", "#2c0610", 11, shaded=False)
        pool(painter, x, area.height() * 0.58, x - 8, area.height() * 0.4, "#ff7030", 0.35)
        if grand:
            for n, at in enumerate(_bulbs(area)):
                glow, bulb = (0.3, "#e5b765") if n % _BULBS % 2 else (0.75, "#fffae3")
                pool(painter, at.x(), at.y(), 10, 10, theme.GLOW, glow)
                fill(painter, oval(at.x(), at.y(), 2.2), bulb)
            name, size, tracking = fitted(name, 126, 18, Face.DISPLAY, 0.2)
            headline(painter, name, x, 32, size, tracking=tracking)
            for side in (-1, 1):
                shell(painter, x + side * 78, 38, 13, gilt(24, 40), 5, 150)
        else:
            title = QRectF(8, 7, area.width() - 16, 14)
            write(painter, title, name, 12, Face.HEAVY, theme.GOLD, CENTRE, CAPTION_TRACKING)
        for mark, drum, size in self._drums(area, look):
            if mark.isdigit():
                steel = vertical(drum.top(), drum.bottom(), "#080203", "#45160c", "#080203")
                face = rounded(drum.adjusted(0.7, 0, -0.7, 0), 3)
                edged(painter, face, steel, tint(theme.BRASS, 0.4), 0.8)
            else:
                headline(painter, mark, *drum.center().toTuple(), size, Face.HEAVY, tracking=0)

    def paint(self, painter: QPainter) -> None:
        super().paint(painter)
        assert self.look
        for bulb in self._bright_bulbs():
            painter.drawPixmap(bulb.topLeft(), bulb_pixmap(bulb.width(), self.devicePixelRatioF()))
        area = QRectF(QPointF(), self.size().toSizeF() / self.unit)
        before = self._rolling_from.rjust(len(self.look))[-len(self.look) :]
        for (mark, drum, size), was in zip(self._drums(area, self.look), before, strict=True):
            if not mark.isdigit():
                continue
            start, window = int(was) if was.isdigit() else 0, in_pixels(drum, self.unit)
            turned = start + (int(mark) - start) % 10 * self._rolled
            painter.setClipRect(window)
            for digit in (floor(turned), floor(turned) + 1):
                offset = round((digit - turned) * window.height())
                picture = self._digit(digit % 10, drum, size)
                painter.drawPixmap(window.left(), window.top() + offset, picture)

    def _digit(self, digit: int, drum: QRectF, size: float) -> QPixmap:
        def draw(painter: QPainter) -> None:
            painter.scale(self.unit, self.unit)
            middle = drum.width() / 2, drum.height() / 2
            headline(painter, str(digit), *middle, size, Face.HEAVY, tracking=0)

        pixels = in_pixels(drum, self.unit).size()
        return PIXMAPS.get(("digit", digit, size), pixels, self.devicePixelRatioF(), draw)

    @staticmethod
    def _drums(area: QRectF, amount: str) -> list[tuple[str, QRectF, float]]:
        grand = area.height() > 80
        widths = [0.76 if c.isdigit() else measure(c, 100, Face.HEAVY) / 100 + 0.04 for c in amount]
        fitting = (area.width() - 22) / sum(widths)
        size = max(SMALLEST, min(27 if grand else 17, fitting))
        pitch, y = min(size, fitting), 64 if grand else area.height() / 2 + 7
        left, drums = area.center().x() - pitch * sum(widths) / 2, []
        for mark, width in zip(amount, widths, strict=True):
            drums.append((mark, QRectF(left, y - 0.7 * size, width * pitch, 1.4 * size), size))
            left += width * pitch
        return drums
