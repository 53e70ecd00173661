"""Charts with a row for each item: text in columns, then a mark."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from ....words.catalogue import tr
from ...announce import announce
from ...style import theme
from ...style.paint import fill, mix, oval, polar, poly, rounded, stroke, tint, vertical
from ...text.wording import labelled, read_out
from .axes import GAP, Scale, draw_panel, line_pen

_LEAST_MARK = 140
_TALLEST_ROW = 3  # Lines of text.


class RowChart(QWidget):
    """The first row of `cells` is the heading. The first column is text, the rest are numbers."""

    def __init__(self, name: str, cells: Sequence[Sequence[str]], mark_title: str) -> None:
        super().__init__()
        self._cells, self._mark_title = cells, mark_title
        self.setAccessibleName(name)
        self.setAccessibleDescription(tr("The up and down arrow keys read the rows."))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.chosen = 0  # The row that was last read, or the heading.
        mark = max(_LEAST_MARK, self.fontMetrics().horizontalAdvance(mark_title))
        self.setMinimumWidth(sum(self._widths()) + 3 * GAP * len(cells[0]) + mark + 4 * GAP)
        self.setMinimumHeight(len(cells) * (self.fontMetrics().height() + 2) + 3 * GAP)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def draw_mark(self, painter: QPainter, row: int, box: QRectF) -> None:
        raise NotImplementedError

    def reading(self) -> str:
        """The chosen row, with each figure named."""
        name, *figures = self._cells[self.chosen]
        named = zip(self._cells[0][1:], figures, strict=True)
        return read_out(name, *(labelled(title, figure) for title, figure in named if figure))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        steps: dict[int, int] = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}
        if event.key() not in steps:
            super().keyPressEvent(event)
            return
        self.chosen = min(max(1, self.chosen + steps[event.key()]), len(self._cells) - 1)
        self.update()
        announce(self, self.reading())

    def _widths(self) -> list[int]:
        measure = self.fontMetrics().horizontalAdvance
        return [max(map(measure, column)) for column in zip(*self._cells, strict=True)]

    def paintEvent(self, event: QPaintEvent) -> None:
        metrics, widths, focused = self.fontMetrics(), self._widths(), self.hasFocus()
        with QPainter(self) as painter:
            room = draw_panel(painter, QRectF(self.rect()), focused=focused)
            height = min(room.height() / len(self._cells), _TALLEST_ROW * metrics.height())
            top = room.center().y() - height * len(self._cells) / 2
            for row, cells in enumerate(self._cells):
                box = QRectF(room.left(), top + row * height, room.width(), height)
                if (read := focused and 0 < row == self.chosen) or row % 2:
                    shade = tint(theme.RAISED, 1 if read else 0.4)
                    fill(painter, rounded(box.adjusted(-GAP, 0, GAP, 0), GAP), shade)
                painter.setPen(QColor(theme.CREAM if row else theme.GOLD))
                for column, (text, width) in enumerate(zip(cells, widths, strict=True)):
                    side = Qt.AlignmentFlag.AlignRight if column else Qt.AlignmentFlag.AlignLeft
                    cell = QRectF(box.left(), box.top(), width + 1, height)
                    painter.drawText(cell, side | Qt.AlignmentFlag.AlignVCenter, text)
                    box.setLeft(box.left() + width + 3 * GAP)
                if row:
                    self.draw_mark(painter, row - 1, box)
                else:
                    painter.drawText(box, Qt.AlignmentFlag.AlignCenter, self._mark_title)


class Waterfall(RowChart):
    """Each part starts where the one before it ended. A last row shows their sum."""

    def __init__(self, name: str, cells: Sequence[Sequence[str]], parts: Sequence[float]) -> None:
        super().__init__(name, cells, "")
        ends = [sum(parts[:count]) for count in range(len(parts) + 1)]
        self._spans = [*pairwise(ends), (0, ends[-1])]
        self._scale = Scale.between(min(ends), max(ends))

    def draw_mark(self, painter: QPainter, row: int, box: QRectF) -> None:
        start, end = self._spans[row]
        zero, left, right = (
            box.left() + self._scale.share(value) * (box.width() - 2)
            for value in (0, min(start, end), max(start, end))
        )
        painter.setPen(line_pen(theme.LINE, width=1))
        painter.drawLine(QPointF(zero, box.top()), QPointF(zero, box.bottom()))
        colour = theme.CORAL if end < start else theme.MINT if end > start else theme.MUTED
        bar = QRectF(left, box.top() + box.height() / 4, max(2, right - left), box.height() / 2)
        colour = theme.GOLD if row == len(self._spans) - 1 else colour
        shades = mix(colour, "#ffffff", 0.35), colour, mix(colour, theme.NIGHT, 0.3)
        radius = min(bar.width(), bar.height()) / 2
        fill(painter, rounded(bar, radius), vertical(bar.top(), bar.bottom(), *shades))


class Range(NamedTuple):
    low: float
    high: float
    expected: float
    seen: float


class RangeChart(RowChart):
    """A band for the usual range, the same width in every row, and a mark for what was seen."""

    def __init__(
        self, name: str, cells: Sequence[Sequence[str]], mark_title: str, ranges: Sequence[Range]
    ) -> None:
        super().__init__(name, cells, mark_title)
        self._ranges = ranges

    def draw_mark(self, painter: QPainter, row: int, box: QRectF) -> None:
        low, high, expected, seen = self._ranges[row]
        middle, radius = box.center().y(), min(6, box.height() / 3)
        # Counts are whole, so the band reaches half a count beyond each end.
        band = Scale(low - 0.5, high + 0.5, ())

        def place(value: float) -> float:
            share = min(1, max(0, 0.2 + 0.6 * band.share(value)))
            return box.left() + radius + share * (box.width() - 2 * radius)

        left, right = place(band.low), place(band.high)
        usual = QRectF(left, middle - radius, right - left, 2 * radius)
        fill(painter, rounded(usual, radius), tint(theme.SKY, 0.3))
        painter.setPen(line_pen(theme.SKY))
        x = place(expected)
        painter.drawLine(QPointF(x, middle - radius - 2), QPointF(x, middle + radius + 2))
        x, inside = place(seen), low <= seen <= high
        diamond = poly([polar(x, middle, radius + 2, turn) for turn in (0, 90, 180, 270)])
        mark = oval(x, middle, radius) if inside else diamond
        fill(painter, mark, theme.GOLD if inside else theme.CORAL)
        stroke(painter, mark, theme.NIGHT)
