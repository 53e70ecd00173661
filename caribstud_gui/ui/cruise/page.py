"""Lays out the cruise: a header over the chart, with the port's panel beside or below them."""

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent

from ...cruise.logbook import PORTS, TASKS, Logbook, Port
from ...cruise.stops import STOPS
from ...model.rules import Rules
from ...words.catalogue import tr
from ..felt.room.scenery import paint_seascape
from ..felt.sprites.fitting import fitted, write
from ..style import theme
from ..style.fonts import Face
from ..style.lettering import headline, measure
from ..style.ornament import lozenge, plaque, shell, stepped
from ..style.paint import inset, placed, rounded, rule, stroke, tint
from ..style.pixmaps import PIXMAPS
from ..text.ports import shell_count
from ..widgets.metrics import Metrics
from ..widgets.screen import Page
from .marks import draw_shell
from .news import News
from .port_panel import ChartButton, PortPanel
from .sea import CHART, Sea

_ASPECT = CHART.width() / CHART.height()
_GAP, _HEADER = 8, 56
_NARROWEST_PANEL, _WIDEST_PANEL = 370, 540
_LEAST_CHART = 400  # Pixels across. In less, the stops' names would run together.
_TITLED = 460  # A narrower header has room only for the count of shells.
_LEAST_VIEW = 44  # Of the seascape that fills what a squarish window has left under the chart.
_SHELL = 21  # From one to the next, in the header.


class CruisePage(Page):
    def __init__(self, first_rules: Rules) -> None:
        super().__init__()
        self.setAccessibleName(tr("The cruise"))
        self.sea = Sea(self)
        self.panel = PortPanel(self, STOPS[PORTS[0]], first_rules)
        self.back = ChartButton(self, "cruiseClose")
        self.back.say(tr("Close"))
        self.news = News(self)
        self._log, self._chosen = Logbook(), Port.ABOARD
        self._metrics, self._header, self._view = Metrics(), QRectF(), QRectF()

    def show_log(self, log: Logbook, chosen: Port) -> None:
        self._log, self._chosen = log, chosen
        self.setAccessibleDescription(shell_count(log.shells))
        self.sea.show_log(log, chosen)
        self.update(self._header.toAlignedRect())

    def arrange(self, room: QSize) -> None:
        m = self._metrics = self.back.metrics = self.news.metrics = Metrics.for_room(room)
        gap, header, least = m(_GAP), m(_HEADER), self.panel.least_height(m)
        across, down = room.width() - 2 * gap, room.height() - 2 * gap
        beside = across - gap - m(_NARROWEST_PANEL)
        if room.width() > room.height() and beside >= _LEAST_CHART:
            down = max(down, least)
            width = min(beside, (down - header - gap) * _ASPECT)
            tall = max(least, header + gap + width / _ASPECT)
            if down - (header + 2 * gap + width / _ASPECT) >= m(_LEAST_VIEW):
                tall = down
            wide = min(across - gap - width, m(_WIDEST_PANEL))
            left, top = (room.width() - width - gap - wide) / 2, gap + (down - tall) / 2
            panel = QRectF(left + width + gap, top, wide, tall)
            header = (
                tall - gap - width / _ASPECT
                if tall < header * 1.5 + gap + width / _ASPECT
                else header
            )
        else:
            width = min(across, max(_LEAST_CHART, (down - header - 2 * gap - least) * _ASPECT))
            width = across if room.width() < room.height() else width
            left, top = (room.width() - width) / 2, gap
            above = header + width / _ASPECT + 2 * gap
            panel = QRectF(gap, top + above, across, max(least, down - above))
        self._header = QRectF(left, top, width, header)
        if panel.top() > top:
            self._header.setLeft(gap)
            self._header.setWidth(across)
        for widget in (self.sea, self.news):
            widget.setGeometry(QRectF(left, top + header + gap, width, width / _ASPECT).toRect())
        self._view = QRectF()
        foot = top + header + 2 * gap + width / _ASPECT
        if panel.top() == top and panel.bottom() - foot >= m(_LEAST_VIEW):
            self._view = QRectF(left, foot, width, panel.bottom() - foot)
        self.panel.arrange(panel, m)
        button = QRectF(0, 0, self.back.natural_width, m(_HEADER - 14))
        button.moveCenter(self._header.center())
        button.moveRight(self._header.right() - m(8))
        self.back.setGeometry(button.toRect())
        self.setMinimumHeight(int(panel.bottom() + gap) - 1)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            if self._header.intersects(QRectF(event.rect())):
                self._paint_header(painter, inset(self._header, 1))
            if (view := self._view.toRect()).intersects(event.rect()):
                ratio = self.devicePixelRatioF()
                picture = PIXMAPS.get("seascape", view.size(), ratio, self._paint_view, slot="view")
                painter.drawPixmap(view.topLeft(), picture)

    def _paint_view(self, painter: QPainter) -> None:
        frame, cut = inset(QRectF(QPointF(), self._view.size()), 1.5), self._metrics(11)
        plaque(painter, frame, cut=cut, shaded=False)
        view = inset(frame, 7)
        with placed(painter, clip=stepped(view, cut - 4)):
            # A tall view keeps the left of the picture, where the moon and the ship are.
            view.setWidth(max(view.width(), 4.4 * view.height()))
            paint_seascape(painter, view)

    def _paint_header(self, painter: QPainter, box: QRectF) -> None:
        m, y = self._metrics, box.center().y()
        plaque(painter, box, cut=m(11), shaded=False)
        left, right = box.left() + m(4), self.back.x() - m(6)
        if box.width() >= m(_TITLED):
            left = self._paint_title(painter, box.left(), y, (right - left) * 0.45)
        count = QRectF(left + m(14), box.top(), right - left - m(14), box.height())
        used = write(painter, count, shell_count(self._log.shells), m.text(19), Face.SERIF)
        pitch = min(m(_SHELL), (count.width() - used - m(14)) / (len(PORTS) * 3.6))
        if pitch >= 12:
            self._paint_shells(painter, right - pitch * 3.6 * len(PORTS), y, pitch)

    def _paint_title(self, painter: QPainter, left: float, y: float, room: float) -> float:
        """Returns where it ends."""
        m = self._metrics
        shell(painter, left + m(34), y + m(9), m(20), spread=160)
        title, size, _ = fitted(tr("The cruise"), room, m.text(28), Face.DISPLAY)
        headline(painter, title, left + m(62), y, size, align=0, tracking=0.02, glow=0.12)
        end = left + m(76) + measure(title, size, Face.DISPLAY, 0.02)
        rule(painter, end, y - m(14), end, y + m(14), tint(theme.BRASS, 0.45))
        return end

    def _paint_shells(self, painter: QPainter, left: float, y: float, pitch: float) -> None:
        for place, port in enumerate(PORTS):
            x = left + (place + 0.5) * pitch * 3.6
            if port is self._chosen:
                frame = QRectF(x - pitch * 1.7, y - pitch * 0.8, pitch * 3.4, pitch * 1.6)
                stroke(painter, rounded(frame, pitch / 3), theme.GOLD, 1.2)
            elif place and PORTS[place - 1] is not self._chosen:
                lozenge(painter, x - pitch * 1.8, y, 2, tint(theme.BRASS, 0.8))
            for step, task in enumerate(TASKS, -1):
                draw_shell(painter, x + step * pitch, y, pitch * 1.08, self._log.of(port, task).won)
