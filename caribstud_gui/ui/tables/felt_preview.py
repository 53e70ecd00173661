"""A table's room and cloth in small, with its name printed on it."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPaintEvent, QPen
from PySide6.QtWidgets import QLabel

from ...model.cards import from_codes
from ...words.catalogue import tr
from ..felt.room.scenery import vignette_pixmap
from ..style import theme
from ..style.art import CARD_ASPECT, card_pixmap
from ..style.fonts import Face
from ..style.lettering import elided, text
from ..style.looks import DEFAULT_LOOK, look_named, look_title

_HAND = from_codes("As Ks Qs Js Ts")
_CARD_WIDTH, _CARD_STEP = 48, 54
_NAME_SIZE = 22


class FeltPreview(QLabel):
    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("feltPreview")
        self.setMinimumSize(280, 340)
        self._look, self._name = DEFAULT_LOOK, ""

    def show_table(self, felt: str, name: str) -> None:
        self._look, self._name = look_named(felt), name
        self.setAccessibleName(tr("Preview of {decor}").format(decor=look_title(self._look)))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        ratio, width, height = self.devicePixelRatioF(), self.width(), self.height()
        outline = QPainterPath()
        outline.addRoundedRect(QRectF(self.rect()).adjusted(1, 1, -1, -1), 12, 12)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setClipPath(outline)
            painter.drawPixmap(0, 0, vignette_pixmap(self._look, self.size(), ratio))
            name = elided(self._name, width - 40, _NAME_SIZE, Face.SERIF)
            ink = self._look.printing
            text(painter, name, width / 2, height * 0.6, _NAME_SIZE, Face.SERIF, ink, align=0.5)
            left = (width - _CARD_WIDTH) // 2 - 2 * _CARD_STEP
            top = height - round(_CARD_WIDTH * CARD_ASPECT) - 14
            for place, card in enumerate(_HAND):
                picture = card_pixmap(card, _CARD_WIDTH, ratio, False)
                painter.drawPixmap(left + place * _CARD_STEP, top, picture)
            painter.setClipping(False)
            painter.strokePath(outline, QPen(QColor(theme.BRASS), 2))
