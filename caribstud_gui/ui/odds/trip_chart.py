"""Where a trip can end, as a bar chart."""

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QSizePolicy

from ...model.money import Currency
from ...words.catalogue import tr
from ...words.numbers import money_in, percent
from ..style import theme
from ..style.paint import tint, vertical
from ..widgets.charts.axes import GAP, Axes, Scale, draw_legend, draw_panel, draw_tip, line_pen

if TYPE_CHECKING:
    from ...strategy.spread import Spread

_LEAST_BUST_DRAWN = 0.0005


@dataclass(frozen=True)
class TripBar:
    name: str
    low: float
    high: float
    chance: float
    colour: str


def _axis_percent(share: float) -> str:
    return percent(share, 1 if round(1000 * share) % 10 else 0, chance=False)


class TripChart(QLabel):
    def __init__(self, currency: Currency) -> None:
        super().__init__()
        self._money = money_in(currency)
        self.setObjectName("spreadChart")
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMinimumHeight(150)
        self.setMouseTracking(True)
        self.setAccessibleName(tr("Chart of the endings. Show as a table gives the figures."))
        self.bars: list[TripBar] = []
        self._start = 0
        self._pointer: float | None = None

    def show_spread(self, spread: "Spread | None") -> None:
        self.bars = []
        self.update()
        if spread is None:
            return
        self._start = spread.start
        first = next(iter(spread.bands), None)
        low, high = (first.low, first.high) if first else (0, spread.start / 10)
        self.bars.append(TripBar(tr("Bust"), 2 * low - high, low, spread.bust, theme.CORAL))
        for band in spread.bands:
            name = tr("{least} to {most}")
            if band.least == band.most:
                name = "{least}"
            elif band.most > band.high:
                name = tr("{least} or more")
            elif band.least <= band.low:
                name = tr("{most} or less, not bust")
            name = name.format(least=self._money(band.least), most=self._money(band.most))
            colour = theme.MINT if band.least > spread.start else theme.SKY
            self.bars.append(TripBar(name, band.low, band.high, band.chance, colour))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._pointer = event.position().x()
        self.update()

    def leaveEvent(self, event: QEvent) -> None:
        self._pointer = None
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            room = draw_panel(painter, QRectF(self.rect()))
            if self.bars:
                self._draw(painter, room)

    def _draw(self, painter: QPainter, room: QRectF) -> None:
        metrics = QFontMetricsF(self.font())
        bust, *rest = self.bars
        bars = self.bars if bust.chance >= _LEAST_BUST_DRAWN else rest
        x = Scale.between(min(bars[0].low, self._start), max(bars[-1].high, self._start), 8, 100)
        x = replace(x, ticks=tuple(tick for tick in x.ticks if tick > max(0, bust.high)))
        # Going bust can dwarf every other ending, so its bar is broken rather than set the scale.
        tallest = max((bar.chance for bar in rest), default=0)
        tallest = max(tallest, min(bust.chance, 1.5 * tallest)) if tallest > 0.001 else 1
        y = Scale.around(0, tallest, 4, 0.001)
        box = room.adjusted(0, 2 * metrics.height() + GAP / 2, 0, 0)
        axes = Axes(box, metrics, x, y, self._money, _axis_percent)
        axes.draw(painter)
        inks = {tr("Bust"): theme.CORAL, tr("Behind or level"): theme.SKY, tr("Ahead"): theme.MINT}
        legend = [(name, line_pen(ink, width=9)) for name, ink in inks.items()]
        dashes = line_pen(theme.CREAM, dashed=True)
        draw_legend(painter, room.topLeft(), [*legend, (tr("Your start"), dashes)])
        pointed = None
        for bar in bars:
            shape = QRectF(axes.point(bar.low, min(bar.chance, y.high)), axes.point(bar.high, 0))
            colour = QColor(bar.colour)
            if self._pointer is not None and shape.left() <= self._pointer < shape.right():
                pointed, colour = bar, QColor(theme.CREAM)
            shade = vertical(shape.top(), shape.bottom() + 1, colour, tint(colour, 0.6))
            painter.fillRect(shape.adjusted(1, 0, -1, 0), shade)
            if bar is bust:
                self._mark_bust(painter, shape, bar, broken=bar.chance > y.high)
        painter.setPen(dashes)
        painter.drawLine(axes.point(self._start, 0), axes.point(self._start, y.high))
        if pointed and self._pointer is not None:
            lines = [(pointed.name, theme.CREAM), (percent(pointed.chance, 2), pointed.colour)]
            draw_tip(painter, axes.plot, self._pointer, lines)

    def _mark_bust(self, painter: QPainter, shape: QRectF, bar: TripBar, *, broken: bool) -> None:
        if broken:
            painter.setPen(line_pen(theme.NIGHT, width=5))
            level = shape.top() + 3 * GAP
            painter.drawLine(QPointF(shape.left(), level + 4), QPointF(shape.right(), level - 4))
        painter.setPen(QColor(theme.CORAL))
        above = QRectF(shape.center().x() - 50, shape.top() - 42, 100, 40)
        flags = Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignBottom
        painter.drawText(above, flags, percent(bar.chance))
