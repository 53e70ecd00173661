"""Stacks of chips on the cloth."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QPainter, QPixmap

from ....model.money import UNIT
from ....model.rules import CHIP_VALUES
from ...style import theme
from ...style.art import art_pixmap
from ...style.ornament import shell
from ...style.paint import fill, oval, pool
from ...style.pixmaps import PIXMAPS
from ..plan import around
from .sprite import Decoration

_COLUMN = 7
_HEAP_WIDTH, _HEAP_HEIGHT = 2.0, 2.7  # In chip widths, centred on the lowest chip.
# Each column's offset in chip widths, back ones first, for one to four columns.
_HEAPS = (
    ((0, 0),),
    ((-0.3, -0.12), (0.3, 0.14)),
    ((-0.42, -0.14), (0.42, -0.14), (0, 0.22)),
    ((0, -0.26), (-0.44, 0), (0.44, 0), (0, 0.26)),
)


def chips_for(amount: int) -> list[int]:
    """The fewest chips that make an amount, largest first. Odd cents are one token at the end.

    Only a payout in the millions needs more than a heap can hold; its smallest chips are left out.
    """
    chips: list[int] = []
    most = _COLUMN * len(_HEAPS)
    for value in reversed(CHIP_VALUES):
        count, amount = divmod(amount, value)
        chips += [value] * min(count, most - len(chips))
    return [*chips, amount][:most] if amount else chips


def heap_box(foot: QPointF, chip_width: float) -> QRectF:
    return around(foot, _HEAP_WIDTH * chip_width, _HEAP_HEIGHT * chip_width)


def draw_heap(painter: QPainter, foot: QPointF, width: float, chips: list[int]) -> None:
    """The lowest chip is centred on `foot`."""
    columns = [chips[n : n + _COLUMN] for n in range(0, len(chips), _COLUMN)]
    for column, (x, y) in zip(columns, _HEAPS[len(columns) - 1], strict=False):
        draw_column(painter, foot + QPointF(x, y) * width, width, column)


def draw_column(painter: QPainter, foot: QPointF, width: float, chips: Sequence[int]) -> None:
    sharpness, at = painter.deviceTransform().m11(), QPointF(foot)
    pool(painter, at.x(), at.y() + 0.12 * width, 0.7 * width, 0.58 * width, "#000000", 1, False)
    for value in chips:
        chip = chip_pixmap(value, width * sharpness, 1)
        # On whole pixels, or its figure would blur.
        corner = (around(at, width, 0.84 * width).topLeft() * sharpness).toPoint()
        box = QRectF(QPointF(corner) / sharpness, chip.size().toSizeF() / sharpness)
        painter.drawPixmap(box, chip, QRectF(chip.rect()))
        if value < UNIT:  # A token has no figure.
            blank = oval(at.x(), at.y() - 0.05 * width, 0.26 * width, 0.19 * width)
            fill(painter, blank, theme.CREAM)
            shell(painter, at.x(), at.y() + 0.06 * width, 0.21 * width, theme.BRONZE, 5, 150)
        at -= QPointF(0, 0.1 * width)


def chip_pixmap(value: int, width: float, ratio: float) -> QPixmap:
    size = QSize(round(width), round(0.84 * width))
    return art_pixmap(f"chips/{max(1, value // UNIT)}-stack", size, ratio)


def heap_pixmap(amount: int, chip_width: float, ratio: float) -> QPixmap:
    box = heap_box(QPointF(), chip_width)

    def draw(painter: QPainter) -> None:
        draw_heap(painter, -box.topLeft(), chip_width, chips_for(amount))

    return PIXMAPS.get(("heap", amount), box.size().toSize(), ratio, draw)


class Stack(Decoration[int]):
    """An amount, as the chips that make it."""

    def stand_on(self, chip: QRectF | None, unit: float) -> None:
        self.place(heap_box(chip.center(), chip.width()) if chip else None, unit)

    def put(self, amount: int) -> None:
        self.show_look(amount or None)

    @property
    def chip_width(self) -> float:
        """In pixels."""
        return self.home.width() / _HEAP_WIDTH if self.home else 0

    def rendered(self) -> QPixmap:
        return heap_pixmap(self.look or 0, self.chip_width, self.devicePixelRatioF())
