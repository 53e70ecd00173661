"""Stacks of chips on the cloth."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QWidget

from ...model.money import DOLLAR
from ...model.rules import CHIP_VALUES
from ..style.art import Art
from . import layout
from .piece import ArtPiece
from .stage import Stage

_COLUMN = 7
# Each column's offset in chip widths, back ones first, for one to four columns.
_HEAPS = (
    ((0, 0),),
    ((-0.3, -0.12), (0.3, 0.14)),
    ((-0.42, -0.14), (0.42, -0.14), (0, 0.22)),
    ((0, -0.26), (-0.44, 0), (0.44, 0), (0, 0.26)),
)


def chips_for(cents: int) -> list[int]:
    """The fewest chips that make the whole dollars of an amount, largest first.

    Only a payout in the millions needs more than a heap can hold; its smallest chips are left out.
    """
    chips: list[int] = []
    for value in reversed(CHIP_VALUES):
        count, cents = divmod(cents, value)
        chips += [value] * min(count, _COLUMN * len(_HEAPS) - len(chips))
    return chips


class Stack(ArtPiece, QWidget):
    """An amount, as the chips that make it."""

    look: int
    recurring = True

    def __init__(self, stage: Stage, chip_width: float) -> None:
        super().__init__(stage)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._chip_width = chip_width
        self.home = QPointF()
        self.put(0)

    def put(self, cents: int, at: QPointF | None = None) -> None:
        """An empty stack has no size. Hiding it would cost a round trip to X11 to show again."""
        self.wear(cents)
        width = self._chip_width if cents else 0
        self.place(layout.around(self.home if at is None else at, 2 * width, 2.6 * width))

    def lay_out(self, painter: QPainter, area: QRectF) -> list[Art]:
        artwork = []
        chips, width = chips_for(self.look), self._chip_width
        columns = [chips[n : n + _COLUMN] for n in range(0, len(chips), _COLUMN)]
        for column, (x, y) in zip(columns, _HEAPS[len(columns) - 1], strict=False):
            foot = area.center() + QPointF(x, y + 0.05) * width
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(0, 0, 0, 70))
            painter.drawEllipse(foot + QPointF(0, 0.1 * width), 0.53 * width, 0.4 * width)
            for height, value in enumerate(column):
                box = layout.around(foot - QPointF(0, 0.1 * width * height), width, 0.84 * width)
                artwork.append((f"chips/{value // DOLLAR}-stack", box))
        return artwork
