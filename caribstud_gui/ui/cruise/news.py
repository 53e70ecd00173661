"""What lies over the chart after a try: a line of news, and a won shell flying to its place."""

from PySide6.QtCore import QEasingCurve, QPointF, QRectF, Qt, QVariantAnimation, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QWidget

from ..felt.plan import around
from ..felt.sprites.fitting import CENTRE, write_wrapped
from ..style import theme
from ..style.art import draw_art
from ..style.fonts import Face
from ..style.lettering import measure
from ..style.ornament import plaque, spark
from ..style.paint import fill, placed, polar, poly, pool, radial, tint
from ..widgets.metrics import Metrics
from .marks import draw_shell

_FLIGHT_MS = 2200
_RISEN, _LEAVES = 0.2, 0.62  # Shares of the flight.
_EASE = QEasingCurve(QEasingCurve.Type.InOutCubic)


class News(QLabel):
    landed = Signal()
    metrics = Metrics()

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setObjectName("cruiseNews")
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._good = False
        self._goal = QPointF(), 0.0, 0.0
        self._flight = QVariantAnimation(self)
        self._flight.setStartValue(0.0)
        self._flight.setEndValue(1.0)
        self._flight.setDuration(_FLIGHT_MS)
        self._flight.valueChanged.connect(lambda _share: self.update())
        self._flight.finished.connect(self.landed)

    @property
    def flying(self) -> bool:
        return self._flight.state() == QVariantAnimation.State.Running

    def tell(self, news: str, *, good: bool = False) -> None:
        self._good = good
        self.setText(news)

    def fly(self, middle: QPointF, side: float, turn: float) -> None:
        self._goal = middle, side, turn
        self._flight.start()

    def land(self) -> None:
        if self.flying:
            self._flight.setCurrentTime(_FLIGHT_MS)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            if self.flying:
                self._paint_flight(painter, self._flight.currentValue())
            if self.text():
                self._paint_line(painter)

    def _paint_line(self, painter: QPainter) -> None:
        """Over the mainland, where it hides no stop."""
        m = self.metrics
        size, shell = m.text(19), m(46) * self._good
        wanted, most = measure(self.text(), size, Face.SERIF) + shell + m(50), self.width() * 0.92
        box = QRectF(0, 0, min(wanted, most), size * (2.6 if wanted <= most else 3.4))
        box.moveCenter(QPointF(self.width() / 2, self.height() * 0.965 - box.height() / 2))
        plaque(painter, box, cut=m(11))
        if shell:
            draw_shell(painter, box.left() + m(34), box.center().y(), m(36), True)
        room = box.adjusted(m(16) + shell, 5, -m(16), -5)
        ink = theme.PALE if self._good else theme.CREAM
        write_wrapped(painter, room, self.text(), size, Face.SERIF, ink, CENTRE)

    def _paint_flight(self, painter: QPainter, share: float) -> None:
        risen = _EASE.valueForProgress(min(1, share / _RISEN))
        gone = _EASE.valueForProgress(max(0, share - _LEAVES) / (1 - _LEAVES))
        (goal, last_side, turn), middle = self._goal, QRectF(self.rect()).center()
        large, shine = self.height() * 0.3, risen * (1 - gone)
        at, side = middle + (goal - middle) * gone, large * risen + (last_side - large) * gone
        painter.fillRect(self.rect(), tint(theme.NIGHT, 0.55 * shine))
        with placed(painter, at.x(), at.y(), share * 30, opacity=shine):
            reach = side * 1.5 + 1
            light = radial(0, 0, reach, reach, tint(theme.PALE, 0.7), tint(theme.GLOW, 0))
            for ray in range(0, 360, 24):
                edges = polar(0, 0, reach, ray), polar(0, 0, reach, ray + 10)
                fill(painter, poly([(0, 0), *edges]), light)
            pool(painter, 0, 0, reach * 0.8, reach * 0.8, theme.GLOW, 0.6)
            for ray in range(10, 360, 50):
                spark(painter, *polar(0, 0, side * (0.8 + ray % 3 / 8), ray), side * 0.06)
        with placed(painter, at.x(), at.y(), turn * gone):
            draw_art(painter, "cruise/shell-won", around(QPointF(), side + 1, side + 1))
