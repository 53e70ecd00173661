"""Card sprites, the light behind them, and the deck."""

from collections.abc import Hashable
from enum import Enum, auto
from math import cos, radians, sin
from typing import NamedTuple

from PySide6.QtCore import QEvent, QPointF, QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import (
    QAction,
    QEnterEvent,
    QKeyEvent,
    QMouseEvent,
    QMoveEvent,
    QPainter,
    QPixmap,
)
from PySide6.QtWidgets import QApplication, QWidget

from ....model.cards import Card
from ...style import theme
from ...style.art import CARD_ASPECT, CARD_CORNER, art_pixmap, card_art, draw_art
from ...style.fonts import Face
from ...style.lettering import measure
from ...style.paint import fill, halo, inset, placed, rounded, rule, stroke, tint, vertical
from ...text import wording
from ..plan import around
from .fitting import CENTRE, write
from .sprite import Decoration, TextSprite, edged

_CARD_SHARE = 0.94  # Of the sprite's width. The rest is for its shadow and its ring.
_GLOW_REACH = 0.2  # In card widths.
_HOVER = 0.5  # As a share of the lift.
_PEELED = 0.4  # A card let go beyond this is open.
USUAL_BACK = card_art(None, False)


class Mark(Enum):
    PLAIN = auto()
    DIMMED = auto()
    NOTED = auto()  # By the coach or a lesson.
    TELLING = auto()  # It decided the hand, but won the player nothing.
    WINNING = auto()
    CHOSEN = auto()


_RINGS = {
    Mark.NOTED: theme.SKY,
    Mark.TELLING: theme.MUTED,
    Mark.WINNING: theme.HIGHLIGHT,
    Mark.CHOSEN: theme.HIGHLIGHT,
}
_RISES = {Mark.TELLING: 0.25, Mark.WINNING: 0.5, Mark.CHOSEN: 1.0}  # As shares of the lift.


class CardLook(NamedTuple):
    card: Card | None = None  # None is face down.
    four_colour: bool = False
    mark: Mark = Mark.PLAIN
    key: str = ""  # The key that chooses it.
    worth: str = ""  # The coach's value for replacing it.
    beneath: Card | None = None  # The player's own card, waiting to be squeezed open.


BACK = CardLook()


class Glow(Decoration[bool]):
    recurring = True
    angle = 0.0

    def appearance(self) -> Hashable:
        return self.angle

    def draw(self, painter: QPainter, area: QRectF, look: bool) -> None:
        reach = area.width() * _GLOW_REACH / (1 + 2 * _GLOW_REACH)
        outline = rounded(inset(area, reach * 1.3).translated(-area.center()), reach / 2)
        with placed(painter, area.center().x(), area.center().y(), self.angle):
            halo(painter, outline, "#ffc24d", reach * 1.1, 1.2)


class CardSprite(TextSprite[CardLook]):
    """Knows only the face that it shows, so a face-down card has nothing to leak."""

    recurring = True
    squeezed = Signal()  # Dragged open.
    tapped = Signal()  # Clicked, while it waited for that.

    def __init__(self, parent: QWidget, title: str, name: str = "") -> None:
        super().__init__(parent, name, focusable=bool(name))
        self._title = title
        self._choose: QAction | None = None
        self.angle = self.lift = self._peel = 0.0
        self.back = USUAL_BACK
        self.uncovered = 0  # How much of its width the next card leaves in view, in units.
        self._grip: QPointF | None = None
        self.glow = Glow(parent) if name else None
        self.setAccessibleName(wording.card_title(title, None))

    def offer(self, choose: QAction) -> None:
        self._choose = choose
        choose.enabledChanged.connect(self._show_cursor)

    def wear(self, back: str) -> None:
        if back != self.back:
            self.back = back
            self.update()

    def lay(self, box: QRectF | None, unit: float, *, angle: float = 0, lift: float = 0) -> None:
        self.angle, self.lift = angle, lift
        if self.glow:
            self.glow.angle = angle
            reach = box.width() * _GLOW_REACH if box else 0
            self.glow.place(inset(box, -reach) if box else None, unit)
        if box and angle:
            across, down = self._spread()
            box = around(box.center(), box.width() * across, box.width() * down)
        self.place(box, unit)

    def show_look(self, look: CardLook | None) -> None:
        if look == self.look:
            return
        super().show_look(look)
        look = look or BACK
        self.setAccessibleName(wording.card_title(self._title, look.card, look.mark is Mark.CHOSEN))
        if self.glow:
            self.glow.show_look(look.mark in (Mark.WINNING, Mark.CHOSEN) or None)

    def resting_place(self, home: QRect) -> QRect:
        rise = _RISES.get(self.look.mark, 0) if self.look else 0
        return home.translated(0, -int(rise * self.lift * self.unit))

    def rest(self) -> None:
        super().rest()
        self._peel, self._grip = 0, None
        self._hover(self.underMouse())
        self._carry_glow()

    def enterEvent(self, event: QEnterEvent) -> None:
        self._hover(True)

    def leaveEvent(self, event: QEvent) -> None:
        self._hover(False)

    def _hover(self, under: bool) -> None:
        """It grows upwards, so that it cannot rise away from the pointer and fall back."""
        if self.home is None or not self._choose or not self.look:
            return
        resting = self.resting_place(self.home)
        rise = 0 if self.look.mark in _RISES else int(_HOVER * self.lift * self.unit)
        lifted = resting.adjusted(0, -rise, 0, 0)
        if self.geometry() in (resting, lifted):  # Otherwise an animation has it.
            self.setGeometry(lifted if under else resting)

    def blit(self, painter: QPainter, picture: QPixmap) -> None:
        if self.home is not None and self.width() == self.home.width():
            painter.drawPixmap(0, 0, picture)
        else:
            super().blit(painter, picture)

    def moveEvent(self, event: QMoveEvent) -> None:
        self._carry_glow()

    def appearance(self) -> Hashable:
        assert self.look
        card = self.look.card
        return card_art(card, self.look.four_colour) if card else self.back, self.angle

    def draw(self, painter: QPainter, area: QRectF, look: CardLook) -> None:
        face = self._face(area)
        with placed(painter, area.center().x(), area.center().y(), self.angle):
            _shade(painter, face)
            if look.card:
                draw_art(painter, card_art(look.card, look.four_colour), face)
            elif self.angle:
                _draw_turned_back(painter, self.back, face, self.unit)
            else:
                draw_art(painter, self.back, face)

    def paint(self, painter: QPainter) -> None:
        """The marks are a picture apart, which spares a court card being drawn again to be lit."""
        super().paint(painter)
        assert self.look
        marks = (self.look.mark, self.look.key, self.look.worth)
        if marks != (Mark.PLAIN, "", ""):
            self.blit(painter, self.drawn((marks, self.angle, self.uncovered), self._draw_marks))
        if self._peel and self.look.beneath:
            self._paint_peel(painter, card_art(self.look.beneath, self.look.four_colour))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        left = event.button() == Qt.MouseButton.LeftButton
        if left and self.look and self.look.beneath:
            self._grip = event.position()
        elif not (left and self._try_choosing()):
            event.ignore()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._grip is not None:
            pulled = (event.position() - self._grip).manhattanLength()
            if self._peel or pulled >= QApplication.startDragDistance():
                self._peel = min(0.9, max(0.01, pulled / self.height()))
                self.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        held, peel = self._grip is not None, self._peel
        self._grip, self._peel = None, 0
        self.update()
        if peel >= _PEELED:
            self.squeezed.emit()
        elif held and not peel:
            self.tapped.emit()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """A second click would only lower the card that the first one raised."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not (event.key() == Qt.Key.Key_Space and self._try_choosing()):
            event.ignore()

    def _try_choosing(self) -> bool:
        if self._choose is None or not self._choose.isEnabled():
            return False
        self._choose.trigger()
        return True

    def _show_cursor(self, choosable: bool) -> None:
        shapes = Qt.CursorShape
        self.setCursor(shapes.PointingHandCursor if choosable else shapes.ArrowCursor)

    def _carry_glow(self) -> None:
        if self.glow and self.glow.home is not None and self.home is not None:
            self.glow.setGeometry(self.glow.home.translated(0, self.y() - self.home.y()))

    def _spread(self) -> tuple[float, float]:
        """The width and height of the turned card, in its own widths."""
        level, tilted = abs(cos(radians(self.angle))), abs(sin(radians(self.angle)))
        return level + CARD_ASPECT * tilted, tilted + CARD_ASPECT * level

    def _face(self, area: QRectF) -> QRectF:
        width = area.width() / self._spread()[0] * _CARD_SHARE
        return around(QPointF(), width, width * CARD_ASPECT)

    def _paint_peel(self, painter: QPainter, art: str) -> None:
        """The top edge curls down, and shows the face from its index on."""
        assert self.home is not None
        area = QRectF(QPointF(), self.home.size().toSizeF())
        face = self._face(area)
        shown = QRectF(face.left(), face.top(), face.width(), self._peel * face.height())
        curl = QRectF(
            face.left(), shown.bottom(), face.width(), min(0.1, self._peel) * face.height()
        )
        picture = art_pixmap(art, (face.size() * 2).toSize(), self.devicePixelRatioF())
        hints = QPainter.RenderHint
        painter.setRenderHints(hints.Antialiasing | hints.SmoothPixmapTransform)
        with placed(painter, area.center().x(), area.center().y(), self.angle):
            with placed(painter, clip=rounded(shown, 0)):
                painter.drawPixmap(face, picture, QRectF(picture.rect()))
            paper = vertical(curl.top(), curl.bottom(), "#8d8471", "#fffdf6", "#d9cfb8")
            fill(painter, rounded(curl.translated(0, 3), 3), tint("#000000", 0.35))
            fill(painter, rounded(curl, 3), paper)

    def _draw_marks(self, painter: QPainter, area: QRectF, look: CardLook) -> None:
        face = self._face(area)
        outline = rounded(face, face.width() * CARD_CORNER)
        with placed(painter, area.center().x(), area.center().y(), self.angle):
            if look.mark is Mark.DIMMED:
                fill(painter, outline, tint(theme.NIGHT, 0.3))
            elif ring := _RINGS.get(look.mark):
                stroke(painter, outline, ring, face.width() * 0.05)
            if look.key:
                _draw_tag(painter, face, look, self.uncovered)


def _draw_tag(painter: QPainter, face: QRectF, look: CardLook, room: float) -> None:
    """The card's key and, if there is room beside it, the coach's value."""
    key, worth = 16, measure(look.worth, 12, Face.BOLD) + 5
    worth = worth if look.worth and key + worth <= room else 0
    tag = QRectF(face.left() + 2, face.bottom() - 22, key + worth, 20)
    edged(painter, rounded(tag, 5), theme.CHROME, _RINGS.get(look.mark, theme.BRASS))
    write(painter, tag.adjusted(0, 0, -worth, 0), look.key, 12, Face.HEAVY, theme.GOLD, CENTRE)
    if worth:
        rule(painter, tag.left() + key, tag.top(), tag.left() + key, tag.bottom(), theme.LINE)
        write(painter, tag.adjusted(key, 0, 0, 0), look.worth, 12, Face.BOLD, align=CENTRE)


def _shade(painter: QPainter, face: QRectF) -> None:
    step = face.width() / 100
    for spread in (3 * step, 2 * step, step):
        shadow = inset(face, -spread).translated(0, step)
        fill(painter, rounded(shadow, face.width() * CARD_CORNER + spread), tint("#000000", 0.13))


def _draw_turned_back(painter: QPainter, art: str, face: QRectF, unit: float) -> None:
    """One picture, at twice the size, serves for every angle."""
    width = round(2 * face.width() * unit)
    back = art_pixmap(
        art, QSize(width, round(width * CARD_ASPECT)), painter.device().devicePixelRatioF()
    )
    painter.drawPixmap(face, back, QRectF(back.rect()))


class Deck(Decoration[str]):
    def draw(self, painter: QPainter, area: QRectF, look: str) -> None:
        width = area.width() * 0.64
        face = around(QPointF(), width, width * CARD_ASPECT)
        for layer in range(-2, 3):
            centre = area.center() - QPointF(0.012, 0.028) * layer * width
            with placed(painter, centre.x(), centre.y(), -14):
                _shade(painter, face)
                _draw_turned_back(painter, look, face, self.unit)
