"""The lobby's tile for a challenge's code."""

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QLineEdit, QWidget

from ...school.challenge_code import ChallengeCode, CodeError, parse_code
from ...words.catalogue import tr
from ..announce import announce
from ..style import theme
from ..style.fonts import Face, font
from ..style.ornament import glass
from ..style.paint import fill, inset, poly
from ..style.pixmaps import draw_pixmap
from ..widgets.buttons import set_style_flag
from .metrics import Metrics, Paragraph
from .tiles import GAP, MARGIN, PADDING, draw_title, title_indent

_ARROW = [(4, 2), (14, 8), (4, 14)]


class _CodeField(QLineEdit):
    def keyPressEvent(self, event: QKeyEvent) -> None:
        sideways = event.key() in (Qt.Key.Key_Left, Qt.Key.Key_Right)
        if event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down) or (sideways and not self.text()):
            event.ignore()  # With no text to move through, an arrow is the lobby's.
        else:
            super().keyPressEvent(event)


class CodeTile(QWidget):
    entered = Signal(object)  # A ChallengeCode.
    grew = Signal()
    metrics = Metrics()

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.problem = self._remark = ""
        self._unfinished: ChallengeCode | None = None
        self.field = _CodeField(self)
        self.field.setObjectName("lobbyCode")
        self.field.setAccessibleName(tr("A challenge's code"))
        arrow = draw_pixmap(QSize(16, 16), 4, lambda pen: fill(pen, poly(_ARROW), theme.GOLD))
        play = self.field.addAction(arrow, QLineEdit.ActionPosition.TrailingPosition)
        play.setText(tr("Play"))
        play.triggered.connect(self._enter)
        self.field.returnPressed.connect(self._enter)
        self.field.textChanged.connect(self._prompt)

    def suggest(self, unfinished: ChallengeCode | None) -> None:
        """An empty field stands for this code. As text, what was typed would be added to it."""
        self._unfinished = unfinished
        self.field.setPlaceholderText(str(unfinished or "casino-friday night"))
        resumes = tr("Press Enter to resume {code}.").format(code=unfinished)
        self.field.setAccessibleDescription(resumes if unfinished else "")
        self._prompt()

    def height_at(self, width: float) -> float:
        m = self.metrics
        room = width - 2 * m(MARGIN + PADDING)
        height = self._title().height(room - title_indent(m)) + m(GAP) + self._field_height()
        if self._remark:
            height += m(GAP) + self._footnote().height(room)
        return height + 2 * m(MARGIN + PADDING)

    def resizeEvent(self, event: QResizeEvent) -> None:
        m, room = self.metrics, self._room()
        top = room.top() + self._title().height(room.width() - title_indent(m)) + m(GAP)
        self.field.setFont(font(Face.SANS, m.text(13)))
        box = QRectF(room.left(), top, room.width(), self._field_height())
        self.field.setGeometry(box.toRect())

    def paintEvent(self, event: QPaintEvent) -> None:
        m, room = self.metrics, self._room()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            glass(painter, inset(room, -m(PADDING)), m(11), shaded=False)
            draw_title(painter, m, room, self._title(), 9)
            top = self.field.geometry().bottom() + m(GAP)
            self._footnote().draw(painter, room.left(), top, room.width())

    def _enter(self) -> None:
        try:
            code = parse_code(self.field.text() or str(self._unfinished or ""))
        except CodeError as error:
            self._say(str(error), wrong=True)
            announce(self.field, self.problem)
        else:
            self.field.clear()
            self.entered.emit(code)

    def _prompt(self) -> None:
        self._say(tr("Resume it, or type another") if self._unfinished else "")

    def _say(self, remark: str, *, wrong: bool = False) -> None:
        if remark != self._remark:
            self._remark, self.problem = remark, remark if wrong else ""
            set_style_flag(self.field, "wrong", wrong)
            self.grew.emit()
            self.update()

    def _room(self) -> QRectF:
        return inset(QRectF(self.rect()), self.metrics(MARGIN + PADDING))

    def _field_height(self) -> float:
        return self.metrics.text(13) * 1.4 + 14

    def _title(self) -> Paragraph:
        return Paragraph(tr("Play a code"), self.metrics.text(18), Face.SERIF, theme.CREAM)

    def _footnote(self) -> Paragraph:
        ink = theme.CORAL if self.problem else theme.MUTED
        return Paragraph(self._remark, self.metrics.text(13), Face.SANS, ink)
