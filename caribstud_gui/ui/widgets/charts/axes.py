"""What every chart is drawn with: round scales, a grid, a legend and a tip."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import ceil, floor, log10

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPen

from ...style import theme
from ...style.paint import fill, inset, rounded, stroke, tint, vertical

GAP = 8
_SWATCH = 22

Label = Callable[[float], str]


@dataclass(frozen=True)
class Scale:
    low: float
    high: float
    ticks: tuple[float, ...]

    @classmethod
    def around(cls, low: float, high: float, steps: int = 5, least_step: float = 1) -> "Scale":
        """Widened to round ticks at both ends."""
        step = round_step((high - low) / steps, least_step)
        first = floor(low / step + 1e-9)
        last = max(first + 1, ceil(high / step - 1e-9))
        return cls(first * step, last * step, tuple(n * step for n in range(first, last + 1)))

    @classmethod
    def between(cls, low: float, high: float, steps: int = 5, least_step: float = 1) -> "Scale":
        """Exactly this range, with the round ticks that fall inside it."""
        high = max(high, low + least_step)
        ticks = cls.around(low, high, steps, least_step).ticks
        return cls(low, high, tuple(tick for tick in ticks if low <= tick <= high))

    def share(self, value: float) -> float:
        return (value - self.low) / (self.high - self.low)


def round_step(rough: float, least: float = 1) -> float:
    """The first of 1, 2, 5, 10, 20... (or their tenths) that is not under either number."""
    rough = max(rough, least)
    power = 10.0 ** floor(log10(rough))
    return next(n * power for n in (1, 2, 5, 10) if n * power >= rough * (1 - 1e-9))


class Axes:
    """Lays a plot out inside `box`, leaving room for the labels of its ticks."""

    def __init__(
        self, box: QRectF, metrics: QFontMetricsF, x: Scale, y: Scale, x_text: Label, y_text: Label
    ) -> None:
        self.x, self.y = x, y
        self._x_text, self._y_text, self._metrics = x_text, y_text, metrics
        left = max((metrics.horizontalAdvance(y_text(tick)) for tick in y.ticks), default=0)
        right = metrics.horizontalAdvance(x_text(x.high)) / 2
        line = metrics.height()
        self.plot = box.adjusted(left + GAP, line / 2, -right, -line - GAP / 2)

    def point(self, x: float, y: float) -> QPointF:
        return QPointF(
            self.plot.left() + self.x.share(x) * self.plot.width(),
            self.plot.bottom() - self.y.share(y) * self.plot.height(),
        )

    def x_at(self, pixel: float) -> float:
        share = (pixel - self.plot.left()) / max(1, self.plot.width())
        return self.x.low + share * (self.x.high - self.x.low)

    def draw(self, painter: QPainter) -> None:
        plot, line = self.plot, self._metrics.height()
        for tick in self.y.ticks:
            level = round(self.point(self.x.low, tick).y()) + 0.5
            painter.setPen(tint(theme.LINE, 0.45))
            painter.drawLine(QPointF(plot.left(), level), QPointF(plot.right(), level))
            painter.setPen(QColor(theme.MUTED))
            box = QRectF(0, level - line / 2, plot.left() - GAP, line)
            painter.drawText(box, Qt.AlignmentFlag.AlignRight, self._y_text(tick))
        free_from = 0.0
        for tick in self.x.ticks:
            text = self._x_text(tick)
            width = self._metrics.horizontalAdvance(text)
            left = self.point(tick, self.y.low).x() - width / 2
            if left >= free_from:
                baseline = plot.bottom() + GAP / 2 + self._metrics.ascent()
                painter.drawText(QPointF(left, baseline), text)
                free_from = left + width + GAP


def line_pen(colour: str, *, dashed: bool = False, width: float = 2) -> QPen:
    style = Qt.PenStyle.DashLine if dashed else Qt.PenStyle.SolidLine
    return QPen(QColor(colour), width, style, Qt.PenCapStyle.FlatCap, Qt.PenJoinStyle.RoundJoin)


def draw_panel(painter: QPainter, box: QRectF, *, focused: bool = False) -> QRectF:
    """The chart's dark ground. Returns the room inside it."""
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    ground = rounded(inset(box, 1), GAP)
    fill(painter, ground, vertical(box.top(), box.bottom(), "#0b1d31", theme.NIGHT))
    stroke(painter, ground, theme.FOCUS if focused else tint(theme.BRASS, 0.35), 1 + focused)
    return box.adjusted(14, 10, -14, -10)


def draw_legend(painter: QPainter, corner: QPointF, entries: Sequence[tuple[str, QPen]]) -> None:
    """One row, from its top left corner."""
    metrics = QFontMetricsF(painter.font())
    left, middle = corner.x(), corner.y() + metrics.height() / 2
    for name, pen in entries:
        painter.setPen(pen)
        painter.drawLine(QPointF(left, middle), QPointF(left + _SWATCH, middle))
        painter.setPen(QColor(theme.CREAM))
        painter.drawText(QPointF(left + _SWATCH + GAP, corner.y() + metrics.ascent()), name)
        left += _SWATCH + metrics.horizontalAdvance(name) + 3 * GAP


def draw_tip(painter: QPainter, within: QRectF, x: float, lines: Sequence[tuple[str, str]]) -> None:
    """Lines of (text, colour) beside the pixel `x`, on whichever side has more room."""
    metrics = QFontMetricsF(painter.font())
    width = max(metrics.horizontalAdvance(text) for text, _ in lines) + 2 * GAP
    left = x + GAP if x < within.center().x() else x - GAP - width
    box = QRectF(max(0, left), within.top(), width, len(lines) * metrics.height() + GAP)
    fill(painter, rounded(box, GAP / 2), theme.RAISED)
    stroke(painter, rounded(box, GAP / 2), theme.LINE)
    for row, (text, colour) in enumerate(lines):
        painter.setPen(QColor(colour))
        baseline = box.top() + GAP / 2 + row * metrics.height() + metrics.ascent()
        painter.drawText(QPointF(box.left() + GAP, baseline), text)
