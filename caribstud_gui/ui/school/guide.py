"""The plaque beside the felt that leads a lesson or a challenge."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QFont, QKeyEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import (
    QApplication,
    QHBoxLayout,
    QLabel,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

from ..announce import announce
from ..style import theme
from ..style.fonts import Face, scaled, text_font, text_scale
from ..style.ornament import plaque
from ..widgets.fields import named
from ..widgets.labels import problem_label, show_text, styled_label
from ..widgets.scroller import Scroller
from .medal import Emblem
from .pips import Pip, Pips

_SMALLEST_AREA, _MOST_GROWTH = 250 * 300, 1.7
_TALLEST = 1.4  # In widths. The rest of a tall column is left to the room.


class Guide(QWidget):
    """Fill `body`, which scrolls, and `buttons`, which stay in view."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setObjectName("guide")
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self._caption = named(styled_label("", theme.GOLD), "guideCaption")
        capitals = QFont(text_font(Face.HEAVY, 12, 0.14))
        capitals.setCapitalization(QFont.Capitalization.AllUppercase)
        self._caption.setFont(capitals)
        self._caption.setWordWrap(False)
        self._title = named(styled_label("", theme.CREAM), "guideTitle")
        self._texts = {self._title: (Face.SERIF, 18)}
        self._marks = Pips(12)
        self._problem = problem_label()
        page = QWidget()
        self.body, self.emblem, whole = QVBoxLayout(), Emblem(), QVBoxLayout(page)
        whole.setContentsMargins(0, 0, 0, 0)
        whole.setSpacing(0)
        whole.addLayout(self.body)
        whole.addWidget(self.emblem, 1)
        self.body.setSpacing(8)
        self.body.addWidget(self._problem)
        self._scroller = Scroller(page)
        self.buttons = QHBoxLayout()
        column = QVBoxLayout(self)
        column.setContentsMargins(18, 15, 18, 14)
        column.setSpacing(4)
        top = QHBoxLayout()
        top.addWidget(self._caption, 1)
        top.addWidget(self._marks)
        column.addLayout(top)
        column.addWidget(self._title)
        column.addSpacing(2)
        column.addWidget(self._scroller, 1)
        column.addLayout(self.buttons)

    def add_text(
        self, name: str, colour: str = theme.CREAM, face: Face = Face.SANS, size: int = 14
    ) -> QLabel:
        label = named(styled_label("", colour), name)
        self._texts[label] = face, size
        self._size_words()
        self.body.addWidget(label)
        return label

    def show_heading(self, caption: str, title: str, marks: Sequence[Pip], count: int) -> None:
        self._caption.setText(caption)
        self._title.setText(title)
        self._marks.show_marks(marks, count)
        self.emblem.award(False)
        self._scroller.verticalScrollBar().setValue(0)

    def report(self, problem: str) -> None:
        if problem != self._problem.text():
            announce(self, problem)
        show_text(self._problem, problem)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.setContentsMargins(0, 0, 0, max(0, self.height() - scaled(_TALLEST * self.width())))
        self._size_words()

    def _size_words(self) -> None:
        """They grow with the room, since they are read from as far away as the cards."""
        roomy = min(_MOST_GROWTH, (self.width() * self.height() / _SMALLEST_AREA) ** 0.2)
        growth = max(1, roomy / text_scale())
        for label, (face, size) in self._texts.items():
            label.setFont(text_font(face, size * growth))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not self._scroller.turn_page(event):
            super().keyPressEvent(event)

    def press(self, usual: QPushButton) -> None:
        """Enter presses the button that has the focus, or else the usual one."""
        focus = QApplication.focusWidget()
        (focus if isinstance(focus, QPushButton) and self.isAncestorOf(focus) else usual).click()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            box = QRectF(self.contentsRect()).adjusted(3, 3, -3, -3)
            plaque(painter, box, shaded=False)
