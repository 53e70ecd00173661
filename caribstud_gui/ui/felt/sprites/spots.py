"""The player's betting circles."""

import re
from collections.abc import Hashable
from dataclasses import dataclass
from enum import Enum, auto

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter

from ...style import theme
from ...style.fonts import Face
from ...style.lettering import CAPTION_TRACKING
from ...style.looks import Look
from ...style.ornament import shell
from ...style.paint import brass, fill, oval, stroke, tint
from ..layout.plan import spot_circle
from .buttons import Button
from .fitting import CENTRE, fits, write


class Ring(Enum):
    PLAIN = auto()
    WAITING = auto()  # For a stake that may come next.
    LAMP = auto()  # A side bet that is on.
    ALERT = auto()  # A side bet that was on for the last hand, and is off.


@dataclass(frozen=True)
class SpotLook:
    room: Look
    name: str
    amount: str
    in_full: str = ""  # With a blank for the amount. It is shown where there is room.
    ring: Ring = Ring.PLAIN
    key: str = ""


class Spot(Button[SpotLook]):
    right_clicked = Signal()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.RightButton:
            self.right_clicked.emit()
        else:
            super().mousePressEvent(event)

    def appearance(self) -> Hashable:
        return self.look, self.hovered

    def draw(self, painter: QPainter, area: QRectF, look: SpotLook) -> None:
        circle, ink = spot_circle(area), look.room.printing
        x, y, across, down = *circle.center().toTuple(), circle.width() / 2, circle.height() / 2
        ring = oval(x, y, across - 5, down - 5)
        stroke(painter, oval(x, y, across - 1, down - 1), tint(ink, 0.9 if self.hovered else 0.35))
        if look.ring is Ring.LAMP:
            stroke(painter, ring, tint("#ff9c3a", 0.55), 9)
            fill(painter, ring, "#b3261e")
            stroke(painter, ring, brass(y - down, y + down), 3)
        elif look.ring is Ring.ALERT:
            fill(painter, ring, theme.GOLD)
            stroke(painter, ring, theme.PALE, 3)
        else:
            fill(painter, ring, tint(look.room.felt[2], 0.45))
            stroke(painter, ring, ink, 1.6, (4, 5) if look.ring is Ring.WAITING else None)
        if look.key:
            key_ink = theme.INK if look.ring is Ring.ALERT else ink
            write(painter, circle, look.key, down * 0.7, Face.HEAVY, key_ink, CENTRE)
        else:
            shell(painter, x, y + across * 0.22, across * 0.46, tint(ink, 0.55), 5, 150)

        pitch = min(18, area.height() / 2)
        line = QRectF(circle.right() + 4, y - pitch, area.right() - circle.right() - 5, pitch)
        name = look.name.upper() if fits(look.name.upper(), line.width(), Face.HEAVY) else look.name
        write(painter, line, name, 12, Face.HEAVY, ink, tracking=CAPTION_TRACKING)
        figure = re.sub(r"^\D+(?=\d)", "", look.amount)
        choices = (look.in_full.format(amount=look.amount) or look.amount, look.amount)
        words = next((each for each in choices if fits(each, line.width(), Face.BOLD)), figure)
        write(
            painter,
            line.translated(0, pitch),
            words,
            13 if look.in_full else 17,
            Face.BOLD,
            "#ffffff",
        )
