"""Cards laid out on a patch of felt."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QLabel, QSizePolicy, QWidget

from ...model.cards import Card
from ...words.catalogue import tr
from ...words.names import card_names
from ..style import theme
from ..style.art import CARD_ASPECT, CARD_CORNER, card_pixmap
from ..style.fonts import grown
from ..style.looks import DEFAULT_LOOK, Look
from ..style.paint import radial
from ..text.wording import labelled
from .labels import styled_label

_GAP = 0.08  # Between cards, in card widths.
_MARGIN = 4  # Room for the shadow.


class FeltPatch(QWidget):
    def __init__(self, look: Look = DEFAULT_LOOK) -> None:
        super().__init__()
        self._look = look

    def paintEvent(self, event: QPaintEvent) -> None:
        box = QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5)
        reach = max(box.width(), box.height()) * 0.7
        cloth = radial(box.center().x(), box.center().y(), reach, reach, *self._look.felt)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QColor(theme.BRASS))
            painter.setBrush(cloth)
            painter.drawRoundedRect(box, 10, 10)


def felt_caption(text: str = "") -> QLabel:
    label = styled_label(text, theme.CREAM, bold=True)
    label.setAlignment(Qt.AlignmentFlag.AlignCenter)
    return label


class CardRow(QLabel):
    """Places for cards, as large as there is room for. None is a card that is face down."""

    clicked = Signal(object)  # The face-up card under the pointer.

    def __init__(self, title: str, places: int, four_colour: bool, card_width: int) -> None:
        super().__init__()
        self._title, self._places, self._card_width = title, places, card_width
        self._four_colour = four_colour
        self._span = places * (1 + _GAP) - _GAP  # In card widths.
        self.cards: tuple[Card | None, ...] = ()
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.show_cards(())

    def show_cards(self, cards: Sequence[Card | None]) -> None:
        self.cards = tuple(cards)
        names = card_names(card for card in cards if card) or tr("No cards")
        self.setAccessibleName(labelled(self._title, names))
        self.update()

    def set_four_colour(self, four_colour: bool) -> None:
        self._four_colour = four_colour
        self.update()

    def sizeHint(self) -> QSize:
        return self._size_for(grown(self._card_width))

    def minimumSizeHint(self) -> QSize:
        return self._size_for(grown(self._card_width * 0.6))

    def _size_for(self, width: float) -> QSize:
        return QSize(round(width * self._span) + _MARGIN, round(width * CARD_ASPECT) + _MARGIN)

    def boxes(self) -> list[QRectF]:
        across, down = self.width() - _MARGIN, self.height() - _MARGIN
        width = max(1, int(min(across / self._span, down / CARD_ASPECT)))
        height = round(width * CARD_ASPECT)
        left, top = (self.width() - width * self._span) / 2, (down - height) // 2
        return [
            QRectF(round(left + place * width * (1 + _GAP)), top, width, height)
            for place in range(self._places)
        ]

    def mousePressEvent(self, event: QMouseEvent) -> None:
        for card, box in zip(self.cards, self.boxes(), strict=False):
            if card and box.contains(event.position()):
                self.clicked.emit(card)

    def paintEvent(self, event: QPaintEvent) -> None:
        ratio = self.devicePixelRatioF()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for place, box in enumerate(self.boxes()):
                corner = box.width() * CARD_CORNER
                painter.setBrush(QColor(0, 0, 0, 60))
                if place >= len(self.cards):
                    painter.setPen(QPen(QColor(theme.FELT_PRINT), 1, Qt.PenStyle.DashLine))
                    painter.drawRoundedRect(box.adjusted(0.5, 0.5, -0.5, -0.5), corner, corner)
                    continue
                painter.setPen(Qt.PenStyle.NoPen)
                painter.drawRoundedRect(box.translated(QPointF(1, 3)), corner, corner)
                face = card_pixmap(self.cards[place], int(box.width()), ratio, self._four_colour)
                painter.drawPixmap(box.topLeft(), face)
