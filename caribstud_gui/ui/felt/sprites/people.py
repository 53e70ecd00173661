"""The dealer, what she says, and the computer players."""

import re
from collections.abc import Hashable
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRect, QRectF, Signal
from PySide6.QtGui import QPainter, QPixmap

from ....model.strategy import Style
from ...style import theme
from ...style.fonts import Face
from ...style.lettering import measure
from ...style.looks import Look
from ...style.paint import fill, poly, rounded, tint, vertical
from ..plan import around
from ..room.people import (
    Feeling,
    Gesture,
    Pose,
    cameo_box,
    dealer_box,
    dealer_cameo,
    dealer_patch,
    dealer_pixmap,
    portrait_pixmap,
)
from .fitting import CENTRE, LEADING, fits, fitted_lines, write
from .sprite import Decoration, TextSprite, edged

_TAIL = 10


class DealerLook(NamedTuple):
    room: Look
    pose: Pose
    cameo: bool
    back: str  # Of the card in her hand.


class DealerSprite(Decoration[DealerLook]):
    _face = False, ""

    def animate(self, *, blinking: bool, vowel: str) -> None:
        """Over whatever pose she is in. The vowel is "ah", "oh" or none."""
        if (blinking, vowel) != self._face:
            before, self._face = self._patches(), (blinking, vowel)
            for patch, _ in (*before, *self._patches()):
                self.update(patch)

    def paint(self, painter: QPainter) -> None:
        super().paint(painter)
        for patch, picture in self._patches():
            painter.drawPixmap(patch.topLeft(), picture)

    def _patches(self) -> list[tuple[QRect, QPixmap]]:
        if not self.look:
            return []
        (blinking, vowel), gaze = self._face, self.look.pose.gaze.value
        layers = [f"blink-{gaze}"] * blinking + [f"lips-{gaze}-{vowel}"] * bool(vowel)
        box = cameo_box(self.width()) if self.look.cameo else dealer_box(QRectF(self.rect()))
        return [dealer_patch(self.look.room, n, box, self.devicePixelRatioF()) for n in layers]

    def rendered(self) -> QPixmap:
        assert self.look
        assert self.home is not None
        room, pose, ratio = self.look.room, self.look.pose, self.devicePixelRatioF()
        if self.look.cameo:
            return dealer_cameo(room, pose, self.home.width(), ratio)
        back = self.look.back if pose.gesture is Gesture.DEAL else ""
        return dealer_pixmap(room, pose, self.home.size(), ratio, back)


class Speech(TextSprite[str]):
    recurring = True
    spoke = Signal(str)

    def show_look(self, look: str | None) -> None:
        if look != self.look:
            self.spoke.emit(look or "")
        super().show_look(look)

    def draw(self, painter: QPainter, area: QRectF, look: str) -> None:
        room = area.adjusted(_TAIL + 12, 8, -14, -8)
        lines, size = fitted_lines(look, room, 16 if area.height() > 60 else 14, Face.ITALIC)
        sentences = re.split(r"(?<=[.!?]) ", look)
        if len(lines) == len(sentences) and all(
            measure(sentence, size, Face.ITALIC) <= room.width() for sentence in sentences
        ):
            lines = sentences
        width = min(room.width(), max(measure(line, size, Face.ITALIC) for line in lines) + 1)
        y, height = area.center().y(), len(lines) * size * LEADING
        words = QRectF(room.left(), y - height / 2, width, height)
        body = rounded(words.adjusted(-12, -6, 12, 6), 10)
        bubble = body.united(poly([(1, y - 1), (_TAIL + 2, y - 7), (_TAIL + 2, y + 6)]))
        fill(painter, bubble.translated(0, 2), tint("#000000", 0.4))
        paper = vertical(words.top(), words.bottom(), "#fffaf0", "#f1e2bd")
        edged(painter, bubble, paper, theme.BRONZE, 1.2)
        words.setHeight(size * LEADING)
        for n, line in enumerate(lines):
            row = words.translated(0, n * words.height())
            write(painter, row, line, size, Face.ITALIC, "#2c1a10", CENTRE)


class SeatLook(NamedTuple):
    style: Style
    name: str
    news: str
    gist: str  # For a plate too narrow for the news.
    feeling: Feeling = Feeling.NEUTRAL
    net: int = 0


class SeatPlate(TextSprite[SeatLook]):
    """A portrait over its name and what it has just done. A small one has no name."""

    recurring = True
    _blinking = False

    def blink(self, blinking: bool) -> None:
        if blinking != self._blinking:
            self._blinking = blinking
            self.update()

    def appearance(self) -> Hashable:
        return self.look, self._blinking

    def draw(self, painter: QPainter, area: QRectF, look: SeatLook) -> None:
        named = area.height() >= 76 and area.width() >= 88
        height = 34 if named else 18
        plate = QRectF(1, area.bottom() - height - 1, area.width() - 2, height)
        diameter = min(64, plate.top() + 6)
        pixels, ratio = round(diameter * self.unit), self.devicePixelRatioF()
        portrait = portrait_pixmap(look.style, look.feeling, pixels, ratio, self._blinking)
        centre = QPointF(area.center().x(), plate.top() + 6 - diameter / 2)
        painter.drawPixmap(around(centre, diameter, diameter), portrait, QRectF(portrait.rect()))
        glass = vertical(plate.top(), plate.bottom(), *theme.GLASS)
        edged(painter, rounded(plate, 7), glass, tint(theme.BRASS, 0.7))
        line = QRectF(plate.left() + 2, plate.bottom() - 18, plate.width() - 4, 18)
        if named:
            write(painter, line.translated(0, -15), look.name, 13.5, Face.SERIF, align=CENTRE)
        news = look.news if fits(look.news, line.width(), Face.BOLD) else look.gist
        ink = theme.ink_for(look.net) if look.net else theme.GOLD
        write(painter, line, news, 12, Face.BOLD, ink, CENTRE)
