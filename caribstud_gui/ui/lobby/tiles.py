"""The lobby's buttons: what they share, and the tiles that lead to the school."""

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QLineEdit, QWidget

from ...school.challenge_code import ChallengeCode, CodeError, parse_code
from ...words.catalogue import tr
from ..announce import announce
from ..style import theme
from ..style.fonts import Face, font
from ..style.ornament import glass, shell
from ..style.paint import box, fill, inset, poly, rounded, stroke, tint
from ..style.pixmaps import draw_pixmap
from ..text.plain import no_mnemonic, plain_tooltip
from ..widgets.buttons import set_style_flag
from ..widgets.metrics import Metrics, Paragraph, draw_stack, stack_height
from ..widgets.screen import MARGIN, DrawnButton

_PADDING = 11
_GAP = 3
_INDENT = 38  # Of a title, past its shell.

_ARROW = [(4, 2), (14, 8), (4, 14)]


class LobbyButton(DrawnButton):
    brief = False  # In a low window, the details are left to its tooltip.

    def height_at(self, width: float) -> float:
        raise NotImplementedError


class SignTile(LobbyButton):
    """A title and a line under it. With `blades` it has a shell, and otherwise a dashed edge."""

    def __init__(self, parent: QWidget, name: str, title: str, blades: int = 0) -> None:
        super().__init__(parent, name)
        self._title, self._blades = title, blades
        self._line, self._ink = "", theme.MUTED
        self._done: float | None = None
        self.setText(no_mnemonic(title))

    def say(self, line: str, done: float | None = None, ink: str = theme.MUTED) -> None:
        """`done` is the share of a progress bar to fill."""
        self._line, self._done, self._ink = line, done, ink
        self.setAccessibleDescription(line)
        self.setToolTip(plain_tooltip(line))
        self.update()

    def height_at(self, width: float) -> float:
        m, (title, line) = self.metrics, self._paragraphs()
        room = width - 2 * m(MARGIN + _PADDING)
        if self._title_alone:
            return title.height(room) + 2 * m(MARGIN + _PADDING)
        words = title.height(room - m(_INDENT if self._blades else 0)) + m(_GAP) + line.height(room)
        return words + 2 * m(MARGIN + _PADDING) + (0 if self._done is None else m(8))

    def draw(self, painter: QPainter) -> None:
        m, (title, line) = self.metrics, self._paragraphs()
        outline, room = rounded(self.face(), m(11)), inset(self.face(), m(_PADDING))
        self.draw_glow(painter, outline)
        if self._blades:
            glass(painter, self.face(), m(11), shaded=False)
        else:
            fill(painter, outline, theme.NIGHT)
            edge = theme.GOLD if self._ink == theme.MUTED else self._ink
            stroke(painter, outline, tint(edge, 0.7), 1.4, (6, 6))
        if title.centred:
            story = (title,) if self._title_alone else (title, line)
            spare = room.height() - stack_height(story, room.width(), m(_GAP))
            draw_stack(painter, story, room.translated(0, spare / 2), m(_GAP))
        else:
            _draw_title(painter, m, room, title, self._blades)
            top = room.top() + title.height(room.width() - m(_INDENT)) + m(_GAP)
            line.draw(painter, room.left(), top, room.width())
        if self._done is not None and not self.brief:
            bar = QRectF(room.left(), room.bottom() - m(3), room.width(), m(5))
            draw_bar(painter, bar, self._done)
        self.draw_focus(painter, outline)

    @property
    def _title_alone(self) -> bool:
        return self.brief and self._ink == theme.MUTED  # A warning is never left out.

    def _paragraphs(self) -> tuple[Paragraph, Paragraph]:
        m, centred = self.metrics, self.brief or not self._blades
        return (
            Paragraph(self._title, m.text(17), Face.SERIF, theme.CREAM, centred),
            Paragraph(self._line, m.text(13), Face.SANS, self._ink, centred),
        )


def _draw_title(painter: QPainter, m: Metrics, room: QRectF, title: Paragraph, blades: int) -> None:
    shell(painter, room.left() + m(15), room.top() + m(20), m(16), blades=blades, spread=150)
    title.draw(painter, room.left() + m(_INDENT), room.top(), room.width() - m(_INDENT))


def draw_bar(painter: QPainter, bar: QRectF, share: float) -> None:
    radius = bar.height() / 2
    fill(painter, rounded(bar, radius), tint(theme.CREAM, 0.16))
    fill(painter, box(bar.left(), bar.top(), bar.width() * share, bar.height(), radius), theme.SKY)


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
    brief = False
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
        self._place_field()
        resumes = tr("Press Enter to resume {code}.").format(code=unfinished)
        self.field.setAccessibleDescription(resumes if unfinished else "")
        self._prompt()

    def height_at(self, width: float) -> float:
        m = self.metrics
        room = width - 2 * self._inset()
        height = self._title_height(room) + self._field_height()
        if self._footnote().words:
            height += m(_GAP) + self._footnote().height(room)
        return height + 2 * self._inset()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place_field()

    def paintEvent(self, event: QPaintEvent) -> None:
        m, room = self.metrics, self._room()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            glass(painter, inset(QRectF(self.rect()), m(MARGIN)), m(11), shaded=False)
            if not self.brief:
                _draw_title(painter, m, room, self._title(), 9)
            top = self.field.geometry().bottom() + m(_GAP)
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

    def _place_field(self) -> None:
        room = self._room()
        top = room.top() + self._title_height(room.width())
        example = self._title().words if self.brief else "casino-" + tr("friday night")
        self.field.setPlaceholderText(str(self._unfinished or example))
        self.field.setFont(font(Face.SANS, self.metrics.text(13)))
        self.field.setGeometry(
            QRectF(room.left(), top, room.width(), self._field_height()).toRect()
        )

    def _inset(self) -> float:
        return self.metrics(MARGIN + (3 if self.brief else _PADDING))

    def _room(self) -> QRectF:
        return inset(QRectF(self.rect()), self._inset())

    def _title_height(self, width: float) -> float:
        m = self.metrics
        return 0 if self.brief else self._title().height(width - m(_INDENT)) + m(_GAP)

    def _field_height(self) -> float:
        return self.metrics.text(13) * 1.4 + 14

    def _title(self) -> Paragraph:
        return Paragraph(tr("Play a code"), self.metrics.text(17), Face.SERIF, theme.CREAM)

    def _footnote(self) -> Paragraph:
        ink = theme.CORAL if self.problem else theme.MUTED
        return Paragraph(self._remark, self.metrics.text(13), Face.SANS, ink)
