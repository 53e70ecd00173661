"""The room's breathing. It is no part of a scene: once stilled, it leaves not a pixel behind."""

import json
from functools import cache, partial
from math import sin
from random import Random
from typing import NamedTuple

from PySide6.QtCore import QEvent, QObject, QPointF, QRect, QRectF, QSize, QTimer
from PySide6.QtGui import QPainter, QPixmap, QRegion, QTransform

from ...resources import ASSETS
from ..preferences import Preferences
from ..style.paint import fill, oval, pool, tint
from ..style.pixmaps import PIXMAPS
from .felt import Felt
from .plan import Layout, around
from .room.room import panorama_box
from .sprites.lights import Air
from .sprites.people import SeatPlate

TICK_MS = 125
IDLE_TICKS = 60_000 // TICK_MS
_ROOM_WIDTH = 2000  # Of a room's drawing, in its own units.
_LETTERS_A_TICK, _BLINK_TICKS, _MOST_BULBS, _GLINTS_A_POOL = 1.9, 34, 12, 3
_TYPES = QEvent.Type
_INPUT = {_TYPES.KeyPress, _TYPES.KeyRelease, _TYPES.MouseButtonPress, _TYPES.MouseMove}
_INPUT |= {_TYPES.Wheel, _TYPES.TouchBegin, _TYPES.WindowActivate, _TYPES.Show}
_LEAVING = {_TYPES.WindowDeactivate, _TYPES.WindowBlocked, _TYPES.Hide}


class _Glint(NamedTuple):
    picture: QPixmap
    at: QPointF
    sway: float  # In pixels, to either side.
    pace: float  # In radians a tick.
    phase: float


class Life(QObject):
    """Make it once the felt is on show. It runs only while someone is there to see it."""

    def __init__(self, felt: Felt, preferences: Preferences) -> None:
        super().__init__(felt)
        self._felt, self._preferences, self._chance = felt, preferences, Random(0)
        self._air = Air(felt)
        self._air.lower()
        self._glints: list[_Glint] = []
        self._laid_for: tuple[str, Layout] | None = None
        self._ticks = self._idle = self._syllables = 0
        self._timer = QTimer(self)
        self._timer.setInterval(TICK_MS)
        self._timer.timeout.connect(self.tick)
        felt.speech.spoke.connect(self._speak)
        felt.rearranged.connect(self._air.clear)
        preferences.changed.connect(self.wake)
        felt.installEventFilter(self)
        felt.window().windowHandle().installEventFilter(self)  # All input passes through it.
        self.wake()

    @property
    def running(self) -> bool:
        return self._timer.isActive()

    def wake(self) -> None:
        self._idle = 0
        if self._preferences.now.reduce_motion:
            self.still()
        elif not self.running and self._watched():
            self._timer.start()

    def still(self) -> None:
        """Until the next input."""
        self._timer.stop()
        self._syllables = 0
        self._air.clear()
        self._felt.croupier.animate(blinking=False, vowel="")
        self._felt.signs.meter.twinkle(None)
        for plate in self._plates():
            plate.blink(False)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if (kind := event.type()) in _INPUT:
            self.wake()
        elif kind in _LEAVING and self.running:
            self.still()
        return False

    def tick(self) -> None:
        felt, chance = self._felt, self._chance
        self._ticks, self._idle = self._ticks + 1, self._idle + 1
        if self._idle > IDLE_TICKS or not self._watched():
            self.still()
            return
        vowel = chance.choice(("ah", "ah", "oh")) if self._syllables % 3 else ""
        self._syllables = max(0, self._syllables - 1)
        felt.croupier.animate(blinking=self._blinks(0), vowel=vowel)
        for n, plate in enumerate(self._plates(), 1):
            plate.blink(self._blinks(n))
        # Water and bulbs take turns, which halves the work.
        if self._ticks % 2:
            self._shimmer()
        else:
            felt.signs.meter.twinkle(self._ticks // 2)

    def _watched(self) -> bool:
        felt, window = self._felt, self._felt.window()
        on_top = window.childAt(felt.mapTo(window, felt.rect().center()))
        return felt.isActiveWindow() and felt.isVisible() and felt.isAncestorOf(on_top or window)

    def _plates(self) -> list[SeatPlate]:
        return [seat.plate for seat in self._felt.seats.values()]

    def _speak(self, words: str) -> None:
        self._syllables = round(len(words) / _LETTERS_A_TICK) if self.running else 0

    def _blinks(self, who: int) -> bool:
        """Each at a pace of their own, and never quite evenly."""
        turn, tick = divmod(self._ticks + 11 * who, _BLINK_TICKS + 5 * who)
        return tick == 8 + turn * 7 % 13

    def _shimmer(self) -> None:
        felt = self._felt
        if (room := (felt.scene.room.key, felt.plan)) != self._laid_for:
            self._laid_for, self._glints = room, _glints(felt)
            self._air.clear()
            self._air.setGeometry(felt.rect())
            self._air.show()
        for n, glint in enumerate(self._glints):
            angle = glint.phase + glint.pace * self._ticks
            at = glint.at + QPointF(glint.sway * sin(angle / 2), 0)
            self._air.put(n, glint.picture, at, round(max(0, 0.4 + 0.6 * sin(angle)), 1))


@cache
def _shimmering() -> dict[str, dict[str, list[list[float]]]]:
    return dict(json.loads((ASSETS / "rooms/shimmer.json").read_bytes()))


def _glints(felt: Felt) -> list[_Glint]:
    """Those that no sign hides. A small window has no wall, and so none."""
    plan, key, chance = felt.plan, felt.scene.room.key, Random(1)
    if not (wall := plan.head.wall):
        return []
    room = panorama_box(f"rooms/{key}", wall).translated(wall.center().x(), 0)
    scale = room.width() / _ROOM_WIDTH * plan.unit
    to_pixels = QTransform(scale, 0, 0, scale, room.left() * plan.unit, room.top() * plan.unit)
    hidden = QRegion()
    for sign in (felt.signs.pays, felt.signs.side, felt.signs.meter):
        hidden += sign.home or QRect()

    def glints(boxes: list[QRectF], name: str, sway: float) -> list[_Glint]:
        found = []
        for box in map(to_pixels.mapRect, boxes):
            if felt.rect().contains(box.toRect()) and not hidden.intersects(box.toRect()):
                size = box.size().toSize()
                draw = partial(_draw_ripple if sway else _draw_glow, size)
                picture = PIXMAPS.get(name, size, felt.devicePixelRatioF(), draw)
                pace, phase = chance.uniform(0.2, 0.36), chance.uniform(0, 7)
                found.append(_Glint(picture, box.center(), sway * scale, pace, phase))
        return found

    bulbs = [
        around(QPointF(x, y), 12 + 4 * radius, 12 + 4 * radius)
        for x, y, radius in _shimmering()[key]["bulbs"]
    ]
    ripples = [
        around(QPointF(x + w * chance.uniform(0.2, 0.8), y + h * (n + 0.5) / _GLINTS_A_POOL), 30, 7)
        for x, y, w, h in _shimmering()[key]["water"]
        for n in range(_GLINTS_A_POOL)
    ]
    lit = glints(bulbs, "bulb", 0)
    return chance.sample(lit, min(len(lit), _MOST_BULBS)) + glints(ripples, "ripple", 6)


def _draw_glow(size: QSize, painter: QPainter) -> None:
    middle = size.width() / 2
    pool(painter, middle, middle, middle, middle, "#ffe3a0", 0.6, False)


def _draw_ripple(size: QSize, painter: QPainter) -> None:
    width, height = size.toTuple()
    for x, y, reach in ((0.42, 0.25, 0.4), (0.68, 0.75, 0.26)):
        fill(painter, oval(x * width, y * height, reach * width, height / 9), tint("#f2fbff", 0.6))
