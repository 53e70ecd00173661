"""Card sprites."""

from collections.abc import Hashable
from dataclasses import dataclass, replace
from math import cos, radians, sin

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPixmap
from PySide6.QtWidgets import QLabel

from ...model.cards import Card
from ..style import theme
from ..style.art import CARD_ASPECT, CARD_CORNER, Art, card_art
from ..text import wording
from . import layout
from .lettering import plaque
from .piece import ArtPiece
from .stage import Stage

_MARGIN = 6  # Room for the shadow and the highlight.


@dataclass(frozen=True)
class Face:
    card: Card | None = None  # None is face down.
    four_colour: bool = False
    lit: bool = False
    dimmed: bool = False


BACK = Face()


class CardSprite(ArtPiece, QLabel):
    """Knows only the face that it shows, so a face-down card has nothing to leak."""

    look: Face

    def __init__(self, stage: Stage, name: str = "", title: str = "") -> None:
        super().__init__(stage, name)
        self._title = title
        self._pose = (1.0, 1.0)
        self.home = layout.CardPlace(QPointF(), 1)
        self._at_rest = self.box
        if name:
            self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.show_face(BACK)
        self.present(False)

    def settle_at(self, home: layout.CardPlace) -> None:
        if home is not self.home:
            across, down = abs(cos(radians(home.angle))), abs(sin(radians(home.angle)))
            width = home.width * (across + CARD_ASPECT * down) + 2 * _MARGIN
            height = home.width * (down + CARD_ASPECT * across) + 2 * _MARGIN
            self.home, self._at_rest = home, layout.around(home.centre, width, height)
        self.place(self._at_rest)
        self.pose(1, 1)

    def show_face(self, face: Face) -> None:
        renamed = self.look is None or face.card != self.look.card
        self.wear(face)
        if self._title and renamed:
            self.setAccessibleName(wording.card_title(self._title, face.card))

    def pose(self, width: float, height: float) -> None:
        """As shares of its size at rest: a card narrows as it turns, and is small at the deck."""
        if (width, height) != self._pose:
            self._pose = (width, height)
            self.show_change()

    def appearance(self) -> Hashable:
        return card_art(self.look.card, self.look.four_colour), self.home.width, self.home.angle

    def lay_out(self, painter: QPainter, area: QRectF) -> list[Art]:
        face, radius = self.look, self.home.width * CARD_CORNER
        box = replace(self.home, centre=QPointF()).box
        painter.translate(area.center())
        painter.rotate(self.home.angle)
        for spread in (3, 2, 1):
            shadow = box.adjusted(-spread, 2 - spread, spread, 2 + spread)
            plaque(painter, shadow, radius + spread, "#1c000000")
        return [(card_art(face.card, face.four_colour), box)]

    def show_picture(self, painter: QPainter, picture: QPixmap) -> None:
        width, height = self._pose
        if min(width, height) < 0.99:
            painter.translate(self.width() * (1 - width) / 2, self.height() * (1 - height) / 2)
            painter.scale(max(width, 0.01), height)
        super().show_picture(painter, picture)
        if self.look.lit or self.look.dimmed:
            self._draw_emphasis(painter)

    def _draw_emphasis(self, painter: QPainter) -> None:
        """Over the cached picture, which spares a court card being drawn again to be lit."""
        box = replace(self.home, centre=self.area.center()).box
        radius = self.home.width * CARD_CORNER
        painter.save()
        self.use_stage_units(painter)
        if self.look.dimmed:
            plaque(painter, box, radius, "#2c06282e")
        else:
            for out, colour, weight in ((2.75, theme.HIGHLIGHT, 3.5), (0.5, theme.INK, 1)):
                ring = box.adjusted(-out, -out, out, out)
                plaque(painter, ring, radius + out, "", colour, weight)
        painter.restore()
