"""The plate at the head of a panel: a medal in a sunburst, one figure, and what it means."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QVBoxLayout, QWidget

from ..style import theme
from ..style.fonts import Face, scaled, text_font
from ..style.ornament import stepped, sunburst
from ..style.paint import inset
from ..widgets.fields import named
from ..widgets.flow import Row
from ..widgets.labels import note, styled_label
from .controls import put
from .marks import paint_medal

_MEDAL = 104  # The width that it is given.


class MedalBanner(QWidget):
    """Add to `row` whatever stands to the right of the words."""

    def __init__(self, name: str, figure: str, meaning: str, *, won: bool) -> None:
        super().__init__()
        self._won = won
        self.figure = named(styled_label(figure, theme.GOLD), name)
        self.figure.setFont(text_font(Face.DISPLAY, 27))
        self.meaning = note(meaning)
        self.words = put(QVBoxLayout(), self.figure, self.meaning)
        self.words.setSpacing(0)
        self.words.insertStretch(0)
        self.words.addStretch()
        self.row = Row(narrowest=260)
        self.row.addLayout(self.words, 1)
        self.setLayout(self.row)
        self.row.setContentsMargins(scaled(_MEDAL + 8), scaled(10), scaled(18), scaled(10))
        self.row.setSpacing(scaled(18))
        self.row.addStrut(scaled(68))

    def paintEvent(self, event: QPaintEvent) -> None:
        box = inset(QRectF(self.rect()), 1)
        outline, x, y = stepped(box, 9), scaled(_MEDAL / 2 + 4), box.center().y()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            sunburst(painter, outline, x, y)
            medal = QRectF(0, 0, scaled(78), scaled(78))
            medal.moveCenter(QRectF(0, 0, 2 * x, 2 * y).center())
            paint_medal(painter, medal, 1 if self._won else 0.5)
