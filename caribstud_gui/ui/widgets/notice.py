"""What stands in for a table or a chart that has nothing to show."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QVBoxLayout, QWidget

from ...words.catalogue import tr
from ..announce import announce
from .cards import CardRow
from .charts.axes import draw_panel
from .labels import heading, note


class Notice(QWidget):
    def __init__(self, title: str = "", text: str = "") -> None:
        super().__init__()
        self.title, self.text = heading(title), note(text)
        self._cards = CardRow(tr("Face down"), 3, False, 64)
        self._cards.show_cards([None] * 3)
        self._cards.setMaximumHeight(self._cards.sizeHint().height())
        column = QVBoxLayout(self)
        column.setContentsMargins(32, 12, 32, 12)
        column.addStretch(1)
        column.addWidget(self._cards, 100)
        self._cards.setVisible(bool(text))
        for label in (self.title, self.text):
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
            column.addWidget(label)
        column.addStretch(1)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            draw_panel(painter, QRectF(self.rect()))

    def say(self, title: str, text: str = "") -> None:
        """With no `text` it is a passing remark, and has no picture."""
        self.title.setText(title)
        self.text.setText(text)
        self._cards.setVisible(bool(text))
        announce(self, f"{title} {text}")
