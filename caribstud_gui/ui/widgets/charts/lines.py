"""A line chart whose values are read by pointing, or with the arrow keys."""

from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt
from PySide6.QtGui import QFocusEvent, QFontMetricsF, QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from ....words.catalogue import tr
from ....words.numbers import number_text
from ...announce import announce
from ...style import theme
from ...style.paint import fill, oval, poly, tint, vertical
from ...text.wording import labelled, read_out
from .axes import GAP, Axes, Label, Scale, draw_legend, draw_panel, draw_tip, line_pen

_MOST_DOTS = 30


@dataclass(frozen=True)
class Series:
    name: str
    colour: str
    values: Sequence[float | None]  # None where there is nothing to show.
    readings: Sequence[str]  # Each value in words.
    dashed: bool = False


@dataclass(frozen=True)
class Lines:
    x_title: str
    xs: Sequence[int]
    captions: Sequence[str]  # Each x in words.
    series: Sequence[Series]
    y: Scale
    y_label: Label
    level: float | None = None  # A line to compare with, such as breaking even.
    x_label: Label = number_text
    x_from: int = 0
    mark: tuple[int, str] | None = None  # An x to draw a dashed line at, and its caption.


class LineChart(QWidget):
    def __init__(self, name: str, lines: Lines) -> None:
        super().__init__()
        self.lines = lines
        self.chosen: int | None = None
        self.setAccessibleName(name)
        self.setAccessibleDescription(tr("The left and right arrow keys read the values."))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMouseTracking(True)
        self.setMinimumHeight(9 * self.fontMetrics().height())
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def reading(self) -> list[tuple[str, str]]:
        """The chosen point's lines of text, with their colours."""
        if self.chosen is None:
            return []
        values = [(labelled(s.name, s.readings[self.chosen]), s.colour) for s in self.lines.series]
        return [(self.lines.captions[self.chosen], theme.CREAM), *values]

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        x, xs = self._axes().x_at(event.position().x()), self.lines.xs
        self._choose(min(range(len(xs)), key=lambda index: abs(xs[index] - x)))

    def leaveEvent(self, event: QEvent) -> None:
        self._choose(None)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._choose(None)
        super().focusOutEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        last = len(self.lines.xs) - 1
        moves: dict[int, int] = {
            Qt.Key.Key_Left: last if self.chosen is None else max(0, self.chosen - 1),
            Qt.Key.Key_Right: 0 if self.chosen is None else min(last, self.chosen + 1),
            Qt.Key.Key_Home: 0,
            Qt.Key.Key_End: last,
        }
        if event.key() not in moves:
            super().keyPressEvent(event)
            return
        self._choose(moves[event.key()])
        announce(self, read_out(*(text for text, _ in self.reading())))

    def paintEvent(self, event: QPaintEvent) -> None:
        lines, axes = self.lines, self._axes()
        with QPainter(self) as painter:
            room = draw_panel(painter, QRectF(self.rect()), focused=self.hasFocus())
            legend = [(s.name, line_pen(s.colour, dashed=s.dashed)) for s in lines.series]
            draw_legend(painter, QPointF(axes.plot.left(), room.top()), legend)
            axes.draw(painter)
            foot = Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignBottom
            painter.drawText(room, foot, lines.x_title)
            if lines.level is not None:
                painter.setPen(line_pen(theme.MUTED, width=1))
                ends = [axes.point(x, lines.level) for x in (axes.x.low, axes.x.high)]
                painter.drawPolyline(ends)
            if lines.mark:
                _draw_mark(painter, axes, *lines.mark)
            for series in reversed(lines.series):
                pairs = zip(lines.xs, series.values, strict=True)
                points = [axes.point(x, y) for x, y in pairs if y is not None]
                if points and series is lines.series[0]:
                    _draw_wash(painter, axes, points, series.colour)
                painter.setPen(line_pen(series.colour, dashed=series.dashed))
                painter.drawPolyline(points)
                for dot in points if len(points) <= _MOST_DOTS else ():
                    fill(painter, oval(dot.x(), dot.y(), 3), series.colour)
            if self.chosen is not None:
                self._draw_chosen(painter, axes, self.chosen)

    def _choose(self, index: int | None) -> None:
        if index != self.chosen:
            self.chosen = index
            self.update()

    def _axes(self) -> Axes:
        metrics = QFontMetricsF(self.font())
        margin = metrics.height() + 1.5 * GAP
        box = QRectF(self.rect()).adjusted(2 * GAP, margin, -2 * GAP, -margin)
        x = Scale.between(self.lines.x_from, self.lines.xs[-1], 6)
        return Axes(box, metrics, x, self.lines.y, self.lines.x_label, self.lines.y_label)

    def _draw_chosen(self, painter: QPainter, axes: Axes, index: int) -> None:
        x = self.lines.xs[index]
        foot, top = axes.point(x, axes.y.low), axes.point(x, axes.y.high)
        painter.setPen(line_pen(theme.LINE, width=1))
        painter.drawLine(foot, top)
        for series in self.lines.series:
            if (y := series.values[index]) is not None:
                fill(painter, oval(foot.x(), axes.point(x, y).y(), 5), series.colour)
        draw_tip(painter, axes.plot, foot.x(), self.reading())


def _draw_wash(painter: QPainter, axes: Axes, points: Sequence[QPointF], colour: str) -> None:
    top, floor = axes.plot.top(), axes.plot.bottom()
    outline = [(point.x(), point.y()) for point in points]
    under = poly([*outline, (outline[-1][0], floor), (outline[0][0], floor)])
    fill(painter, under, vertical(top, floor, tint(colour, 0.3), tint(colour, 0.02)))


def _draw_mark(painter: QPainter, axes: Axes, x: int, caption: str) -> None:
    top, metrics = axes.point(x, axes.y.high), QFontMetricsF(painter.font())
    painter.setPen(line_pen(theme.SKY, dashed=True, width=1))
    painter.drawLine(axes.point(x, axes.y.low), top)
    on_the_left = top.x() < axes.plot.center().x()
    across = GAP if on_the_left else -GAP - metrics.horizontalAdvance(caption)
    painter.drawText(top + QPointF(across, metrics.height()), caption)
