"""The cloth, the rail and everything printed on the table."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import accumulate
from math import degrees
from random import Random

from PySide6.QtCore import QPoint, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QFont,
    QFontMetricsF,
    QImage,
    QLinearGradient,
    QPainter,
    QPainterPath,
    QPen,
    QPixmap,
    QRadialGradient,
    QTransform,
)

from ..style import theme
from ..style.art import CARD_CORNER
from . import layout
from .backdrop import Backdrop
from .lettering import font_of, plaque

_BAND_PIXELS = 1_000_000  # Drawn in one go; a 4K cloth takes several.
_WEAVE = 96
_RACK_CHIPS = ("#e9e4d6", "#c1272d", "#1d8a4c", "#23262e")


@dataclass(frozen=True)
class Print:
    """What differs from one table's cloth to another's."""

    title: str = ""
    rules: tuple[str, ...] = ()
    seats: tuple[int, ...] = ()  # Those with a computer player.


class Cloth(Backdrop):
    def __init__(self) -> None:
        super().__init__()
        self.print = Print()

    def draw(self, size: QSize, ratio: float, to_window: QTransform) -> Iterator[None]:
        """Draw band by band; the new picture replaces the old once it is whole."""
        image = QImage(size * ratio, QImage.Format.Format_RGB32)
        to_pixels = to_window * QTransform.fromScale(ratio, ratio)
        weave, lettering, ink = _weave(), _lettering(self.print), QBrush(QColor(theme.FELT_PRINT))
        yield
        rows = max(1, _BAND_PIXELS // max(1, image.width()))
        for top in range(0, image.height(), rows):
            band = _rows_of(image, top, rows)
            to_band = to_pixels * QTransform.fromTranslate(0, -top)
            area = to_band.inverted()[0].mapRect(QRectF(band.rect())).adjusted(-2, -2, 2, 2)
            with QPainter(band) as painter:
                painter.setTransform(to_band)
                _draw_felt(painter, area)
                painter.resetTransform()
                painter.drawTiledPixmap(band.rect(), weave, QPoint(0, top))
                painter.setTransform(to_band)
                _draw_floor(painter, area)  # Unsmoothed: the rail covers its edge.
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                _draw_rail(painter)
                _draw_rack(painter)
                _draw_markings(painter, self.print.seats)
                for letter in lettering:
                    painter.fillPath(letter, ink)
            yield
        image.setDevicePixelRatio(ratio)
        self.adopt(QPixmap.fromImage(image), size, to_window)


def _rows_of(image: QImage, top: int, rows: int) -> QImage:
    """Shares the image's pixels. Under a clip instead, Qt would work through whole curves."""
    stride, rows = image.bytesPerLine(), min(rows, image.height() - top)
    pixels = memoryview(image.bits())[top * stride :]
    return QImage(pixels, image.width(), rows, stride, image.format())


def _weave() -> QPixmap:
    """A tile of faint dark specks, which also hides the gradient's banding."""
    specks = Random(1988).randbytes(_WEAVE * _WEAVE).translate(bytes(n // 16 for n in range(256)))
    alpha = QImage(specks, _WEAVE, _WEAVE, _WEAVE, QImage.Format.Format_Alpha8)
    return QPixmap.fromImage(alpha.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied))


def _draw_felt(painter: QPainter, area: QRectF) -> None:
    light = QRadialGradient(QPointF(layout.MIDDLE, 320), 780)
    light.setColorAt(0, QColor(theme.FELT_LIGHT))
    light.setColorAt(0.35, QColor(theme.FELT_LIGHT).darker(106))
    light.setColorAt(1, QColor(theme.FELT_DARK))
    painter.fillRect(area, light)


def _rail_halves(outward: float) -> tuple[QPainterPath, QPainterPath]:
    ellipse = layout.RAIL.adjusted(-outward, -outward, outward, outward)
    left, right = (QPainterPath(QPointF(x, -5000)) for x in (ellipse.left(), ellipse.right()))
    left.arcTo(ellipse, 180, 90)
    right.arcTo(ellipse, 0, -90)
    return left, right


def _rail_line(outward: float) -> QPainterPath:
    line, right = _rail_halves(outward)
    line.connectPath(right.toReversed())
    return line


def _draw_floor(painter: QPainter, area: QRectF) -> None:
    floor = _rail_line(14)
    floor.addRect(area.united(floor.controlPointRect()))
    painter.fillPath(floor, QColor(theme.NIGHT))


def _draw_rail(painter: QPainter) -> None:
    for beside, breadth, shadow in ((-3, 16, 24), (-1, 8, 48), (26, 10, 80)):
        painter.strokePath(_rail_line(beside), QPen(QColor(0, 0, 0, shadow), breadth))
    # Strokes of falling width stand in for a gradient across the curve.
    for outward, weight, colour in (
        (13, 26, "#2c180e"),
        (12.5, 21, "#452614"),
        (11.5, 15, "#5d351c"),
        (10.5, 9, "#734426"),
        (9.5, 3, "#8f5a35"),
        (0, 2, "#c9a55a"),
    ):
        for half in _rail_halves(outward):  # Three times as fast as the whole.
            painter.strokePath(half, QPen(QColor(colour), weight))


def _draw_rack(painter: QPainter) -> None:
    """The dealer's chips, on edge in their tray."""
    plaque(painter, layout.RACK.translated(0, 3), 9, "#50000000")
    plaque(painter, layout.RACK, 9, "#15110e", "#a8884a", 1.6)
    for column, (colour, count) in enumerate(zip(_RACK_CHIPS, (17, 20, 15, 18), strict=True)):
        left, top = layout.RACK.left() + 7 + 20 * column, layout.RACK.top() + 7
        roll = QRectF(left, top, 18, 4.4 * count)
        painter.fillRect(roll, QColor(colour))
        insert = QColor(theme.CREAM if column else "#27467a")
        for chip in range(count):
            y = top + 4.4 * chip
            painter.fillRect(QRectF(left + (chip * 5 + column * 3) % 14, y, 4, 4.4), insert)
            painter.fillRect(QRectF(left, y + 3.7, 18, 0.7), QColor(0, 0, 0, 130))
        shade = QLinearGradient(roll.topLeft(), roll.topRight())
        for at, darkness in ((0, 150), (0.4, 0), (1, 170)):
            shade.setColorAt(at, QColor(0, 0, 0, darkness))
        painter.fillRect(roll, shade)


def _draw_markings(painter: QPainter, seats: tuple[int, ...]) -> None:
    for seat in map(layout.seat, seats):
        for centre in (seat.ante, seat.bet):
            plaque(painter, layout.around(centre, 39, 39), 19.5, "#24000000", "#a0e9ca7f", 1.4)
    boxes = [place.box for place in layout.player_cards(bool(seats))]
    if seats:
        boxes = [boxes[0].united(boxes[-1])]
    for box in (*boxes, *(place.box for place in layout.DEALER_CARDS)):
        plaque(painter, box.adjusted(2, 2, -2, -2), 100 * CARD_CORNER, "#14000000", "#50e9ca7f")


def _lettering(words: Print) -> list[QPainterPath]:
    """A path to each letter: Qt takes seven times as long to fill them as one."""
    title = font_of(27, bold=True, spacing=2.5)
    title.setFamilies(["Georgia", "DejaVu Serif", "Times New Roman"])
    title.setStyleHint(QFont.StyleHint.Serif)
    letters = _along_arc(words.title, title, layout.TITLE_BASELINE, 520)
    for text, baseline in zip(words.rules, layout.RULE_BASELINES, strict=False):
        letters += _along_arc(text, font_of(16, spacing=0.4), baseline, 660)
    return letters


def _along_arc(text: str, font: QFont, baseline: float, longest: float) -> list[QPainterPath]:
    """Letters on a curve that follows the rail, squeezed if the font is a wide one."""
    radius = 2300 + baseline
    metrics = QFontMetricsF(font)
    widths = {letter: metrics.horizontalAdvance(letter) for letter in set(text)}
    shapes = {letter: QPainterPath() for letter in widths}
    for letter, shape in shapes.items():
        shape.setFillRule(Qt.FillRule.WindingFill)
        shape.addText(0, 0, font, letter)
    starts = [0.0, *accumulate(widths[letter] for letter in text)]
    squeeze = min(1.0, longest / max(1.0, starts[-1]))
    placed = []
    for letter, start in zip(text, starts, strict=False):
        turn = QTransform.fromTranslate(layout.MIDDLE, baseline - radius)
        turn.rotate(-degrees((start - starts[-1] / 2) * squeeze / radius))
        placed.append(turn.translate(0, radius).scale(squeeze, squeeze).map(shapes[letter]))
    return placed
