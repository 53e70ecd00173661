"""The chart itself: the sea, the route, the ship and a medallion for each stop."""

import json
from functools import cache
from itertools import pairwise
from typing import Any

from PySide6.QtCore import QPoint, QPointF, QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import (
    QFocusEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QResizeEvent,
)
from PySide6.QtWidgets import QWidget

from ...cruise.logbook import PORTS, TASKS, Logbook, Port, ShellTask
from ...resources import ASSETS
from ...words.catalogue import tr
from ...words.numbers import number_text
from ..felt.plan import around
from ..felt.sprites.fitting import CENTRE, write
from ..style import theme
from ..style.art import draw_art
from ..style.fonts import SMALLEST, Face
from ..style.lettering import measure, text
from ..style.ornament import stepped, tick
from ..style.paint import (
    brass,
    fill,
    halo,
    oval,
    placed,
    polar,
    poly,
    pool,
    rule,
    shadow,
    stroke,
    tint,
    vertical,
)
from ..style.pixmaps import PIXMAPS
from ..text.plain import no_mnemonic
from ..text.ports import port_name
from ..widgets.screen import DrawnButton
from .marks import draw_cached, draw_shell

CHART = QSizeF(1160, 860)  # Positions and lengths are in these units, unless they are pixels.

_RADIUS, _CHOSEN_RADIUS = 52, 64
_RAYS = 28  # Beyond the chosen medallion's rim.
_STEEL = "#8fa6b2"
_SHIP = QSizeF(240, 130)
# The middle of the ship, and her scale, when she has come as far as each stop.
_BERTHS = {
    Port.ABOARD: (98, 250, 0.6),
    Port.ARUBA: (84, 322, 0.56),
    Port.CURACAO: (600, 556, 0.95),
    Port.BARBADOS: (860, 640, 0.8),
    Port.ANTIGUA: (1060, 268, 0.66),
    Port.SAN_JUAN: (480, 212, 0.66),
}


@cache
def _places() -> dict[str, Any]:
    return dict(json.loads((ASSETS / "cruise" / "chart.json").read_bytes()))


class Sea(QWidget):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.stops = {port: StopButton(self, port) for port in PORTS}
        self._log, self._chosen = Logbook(), Port.ABOARD

    @property
    def scale(self) -> float:
        return self.width() / CHART.width()

    def show_log(self, log: Logbook, chosen: Port) -> None:
        self._log, self._chosen = log, chosen
        for port, stop in self.stops.items():
            stop.show_log(log, port is chosen)
        self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        for port, stop in self.stops.items():
            stop.place(QPointF(*_places()[port]["stop"]) * self.scale, self.scale)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """In a small chart the corner of one stop's button lies over its neighbour's picture."""
        for stop in self.stops.values():
            if stop.hitButton(stop.mapFromParent(event.position().toPoint())):
                stop.setFocus()
        event.ignore()

    def paintEvent(self, event: QPaintEvent) -> None:
        key = "chart", self._log.reached, tr("Caribbean Sea")
        ratio, scale = self.devicePixelRatioF(), self.scale
        sheet = PIXMAPS.get(key, self.size(), ratio, self._paint_sheet, slot="chart")
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, sheet)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            middle = QPointF(*_places()[self._chosen]["stop"]) * scale
            pool(painter, middle.x(), middle.y(), 170 * scale, 170 * scale, "#ffab36", 0.5)

    def _paint_sheet(self, painter: QPainter) -> None:
        scale, log = self.scale, self._log
        painter.setClipRect(self.rect())
        with placed(painter, scale=scale):
            draw_art(painter, "cruise/chart", QRectF(QPointF(), CHART))
            for port, onward in pairwise(PORTS):
                _paint_leg(painter, _places()[port]["leg"], log.is_open(onward))
            for port in PORTS[1:]:
                _paint_harbour(painter, _places()[port], log.is_open(port))
            x, y, size = _BERTHS[log.reached]
            draw_art(painter, "cruise/ship", around(QPointF(x, y), *(_SHIP * size).toTuple()))
        name = around(QPointF(500, 286) * scale, 270 * scale, 60 * scale)
        ink = tint("#a8e0e8", 0.8)
        if scale * 26 >= SMALLEST:
            write(painter, name, tr("Caribbean Sea"), 27 * scale, Face.ITALIC, ink, CENTRE, 0.16)


def _paint_leg(painter: QPainter, points: list[list[float]], sailed: bool) -> None:
    path = QPainterPath(QPointF(*points[0]))
    for start in range(1, len(points), 3):
        path.cubicTo(*(QPointF(*point) for point in points[start : start + 3]))
    gap, size, ink = (12, 3.4, theme.PALE) if sailed else (14, 2.7, "#b4d2dc")
    if sailed:
        halo(painter, path, "#ffab36", 12, 0.35)
    for step in range(int(path.length() / gap)):
        dot = path.pointAtPercent(path.percentAtLength(step * gap))
        fill(painter, oval(dot.x(), dot.y() + 1, size + 1), tint(theme.NIGHT, 0.5))
        fill(painter, oval(dot.x(), dot.y(), size), ink)
    if not sailed:
        share = path.percentAtLength(path.length() * 0.52)
        middle, head = path.pointAtPercent(share), poly([(12, 0), (-9, -9), (-4, 0), (-9, 9)])
        with placed(painter, middle.x(), middle.y(), -path.angleAtPercent(share)):
            stroke(painter, head, "#0b2540", 5)
            fill(painter, head, ink)


def _paint_harbour(painter: QPainter, place: dict[str, list[float]], reached: bool) -> None:
    """A lamp on the port's own island."""
    (x, y), (across, down), ink = place["harbour"], place["stop"], theme.GOLD if reached else _STEEL
    rule(painter, x, y, across, down, ink)
    fill(painter, oval(x, y, 6.5), theme.NIGHT)
    stroke(painter, oval(x, y, 6.5), ink, 1.6)
    fill(painter, oval(x, y, 3), ink)


class StopButton(DrawnButton):
    """A click only chooses it. Enter is left to the chart, which plays there."""

    focused = Signal()

    def __init__(self, parent: QWidget, port: Port) -> None:
        super().__init__(parent, f"{port}Stop")
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # A click gives it only on the picture.
        self._port, self.table = port, ""
        self._log, self._chosen, self._scale, self._middle = Logbook(), False, 1.0, QPointF()
        self.setText(no_mnemonic(port_name(port)))

    def show_log(self, log: Logbook, chosen: bool) -> None:
        self._log, self._chosen = log, chosen
        self.update()

    def place(self, middle: QPointF, scale: float) -> None:
        self._scale, self._middle = scale, middle
        reach = (_CHOSEN_RADIUS + _RAYS + 6) * scale + 6
        plate = self._plate(_CHOSEN_RADIUS * scale, large=True).adjusted(-24, 0, 24, 14)
        box = around(middle, 2 * reach, 2 * reach).united(plate).toAlignedRect()
        self._middle = middle - box.topLeft().toPointF()
        self.setGeometry(box)

    def shell_at(self, task: ShellTask) -> tuple[QPointF, float, float]:
        """Its middle, its side and its turn, in this button's pixels."""
        side, turn = max(15, 0.62 * self._radius), (TASKS.index(task) - 1) * 35
        at = polar(self._middle.x(), self._middle.y(), self._radius + side * 0.3, turn)
        return QPointF(*at), side, turn

    def hitButton(self, point: QPoint) -> bool:
        return self._outline().contains(point.toPointF())

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self.focused.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.ignore()

    def draw(self, painter: QPainter) -> None:
        (x, y), radius = (self._middle.x(), self._middle.y()), self._radius
        rim, reached = radius + max(3, 6 * self._scale), self._log.is_open(self._port)
        if self._chosen:
            self._draw_rays(painter, x, y, radius)
        shadow(painter, oval(x, y, rim), 12 * self._scale, 5 * self._scale, 0.6)
        steel = vertical(y - rim, y + rim, "#c4d2d8", "#6f8794", "#33475a", "#7f97a4")
        fill(painter, oval(x, y, rim), brass(y - rim, y + rim) if reached else steel)
        draw_cached(painter, f"cruise/{self._port}", around(self._middle, 2 * radius, 2 * radius))
        if not (reached or self.lit):
            fill(painter, oval(x, y, radius), tint(theme.NIGHT, 0.3))
        stroke(painter, oval(x, y, radius), "#160f06", 1.4)
        for task in TASKS:
            at, side, turn = self.shell_at(task)
            with placed(painter, at.x(), at.y(), turn):
                draw_shell(painter, 0, 0, side, self._log.of(self._port, task).won)
        self._draw_plate(painter, reached)

    @property
    def _radius(self) -> float:
        return (_CHOSEN_RADIUS if self._chosen else _RADIUS) * self._scale

    def _sizes(self, large: bool) -> tuple[float, float]:
        """Of the port's name and of its table's, which a small chart leaves out."""
        name = max(13, (27 if large else 23) * self._scale)
        return name, max(SMALLEST, 13 * self._scale) if self._scale > 0.55 else 0

    def _plate(self, radius: float, *, large: bool) -> QRectF:
        name, table = self._sizes(large)
        wide = max(measure(self.text(), name, Face.DISPLAY), 5.2 * table)
        plate = QRectF(0, 0, wide + name * (1.7 if table else 1.25), name * 1.4 + table * 1.4)
        plate.moveCenter(self._middle + QPointF(0, radius * 0.8 + plate.height() / 2))
        return plate

    def _outline(self) -> QPainterPath:
        outline = oval(self._middle.x(), self._middle.y(), self._radius * 1.4)
        return outline.united(stepped(self._plate(self._radius, large=self._chosen), 0))

    def _draw_rays(self, painter: QPainter, x: float, y: float, radius: float) -> None:
        for turn in range(60, 301, 10):
            tip = radius + self._scale * _RAYS * (1 if turn % 20 else 0.65)
            ray = [
                polar(x, y, radius, turn - 4),
                polar(x, y, tip, turn),
                polar(x, y, radius, turn + 4),
            ]
            fill(painter, poly(ray), theme.PALE if turn % 20 else theme.BRASS)

    def _draw_plate(self, painter: QPainter, reached: bool) -> None:
        chosen, (name, table) = self._chosen, self._sizes(self._chosen)
        plate = self._plate(self._radius, large=chosen)
        outline, ends = stepped(plate, name * 0.36), (plate.top(), plate.bottom())
        shadow(painter, outline, 8, 3, 0.6)
        ground = ("#fdeab0", "#e0ae4a") if chosen else theme.LACQUER
        fill(painter, outline, vertical(*ends, *ground))
        stroke(painter, outline, brass(*ends) if reached or self.lit else _STEEL, 1.5)
        x, ink = plate.center().x(), theme.INK if chosen else theme.CREAM
        text(painter, self.text(), x, plate.top() + name * 0.72, name, Face.DISPLAY, ink, 0.5)
        if table:
            ink = "#4a2e06" if chosen else theme.GOLD if reached else theme.MUTED
            line = QRectF(
                plate.left() + 4, plate.bottom() - table * 1.7, plate.width() - 8, table * 1.4
            )
            write(painter, line, self.table.upper(), table, Face.HEAVY, ink, CENTRE, 0.11)
        self.draw_focus(painter, outline)
        x, y, badge = plate.left() - 3, plate.center().y(), max(8, 12 * self._scale)
        if self._log.shells_at(self._port):
            tick(painter, x, y, badge)
        else:
            fill(painter, oval(x, y, badge), theme.CHROME)
            stroke(painter, oval(x, y, badge), theme.GOLD if reached else _STEEL, 1.4)
            number = number_text(PORTS.index(self._port) + 1)
            text(painter, number, x, y, badge * 1.15, Face.HEAVY, theme.CREAM, 0.5)
