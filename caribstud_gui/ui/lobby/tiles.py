"""The lobby's buttons: what they share, and the tiles that lead to the school."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QKeyEvent, QPainter, QPainterPath, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QWidget

from ..style import theme
from ..style.fonts import Face
from ..style.ornament import focus_ring, glass, shell
from ..style.paint import box, fill, halo, inset, rounded, stroke, tint
from ..text.plain import no_mnemonic
from .metrics import Metrics, Paragraph, draw_stack, stack_height

MARGIN = 8  # Around each tile, for its glow. Two of them make the gap between tiles.
PADDING = 12
GAP = 3


class LobbyButton(QAbstractButton):
    metrics = Metrics()

    def __init__(self, parent: QWidget, name: str) -> None:
        super().__init__(parent)
        self.setObjectName(name)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)

    @property
    def lit(self) -> bool:
        return self.isEnabled() and (self.hasFocus() or self.underMouse())

    def face(self) -> QRectF:
        return inset(QRectF(self.rect()), self.metrics(MARGIN))

    def height_at(self, width: float) -> float:
        raise NotImplementedError

    def draw(self, painter: QPainter) -> None:
        raise NotImplementedError

    def draw_glow(self, painter: QPainter, outline: QPainterPath) -> None:
        if self.lit:
            halo(painter, outline, theme.GLOW, self.metrics(MARGIN), 0.9)

    def draw_focus(self, painter: QPainter, outline: QPainterPath) -> None:
        if self.hasFocus():
            focus_ring(painter, outline)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self.draw(painter)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and not event.isAutoRepeat():
            self.click()
        elif event.key() == Qt.Key.Key_Space:
            super().keyPressEvent(event)
        else:
            event.ignore()  # The arrows are the lobby's, which knows what lies in each direction.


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
        self.update()

    def height_at(self, width: float) -> float:
        m, (title, line) = self.metrics, self._paragraphs()
        room = width - 2 * m(MARGIN + PADDING)
        words = title.height(room - self._indent()) + m(GAP) + line.height(room)
        return words + 2 * m(MARGIN + PADDING) + (0 if self._done is None else m(8))

    def draw(self, painter: QPainter) -> None:
        m, (title, line) = self.metrics, self._paragraphs()
        outline, room = rounded(self.face(), m(11)), inset(self.face(), m(PADDING))
        self.draw_glow(painter, outline)
        if self._blades:
            glass(painter, self.face(), m(11), shaded=False)
            draw_title(painter, m, room, title, self._blades)
            top = room.top() + title.height(room.width() - self._indent()) + m(GAP)
            line.draw(painter, room.left(), top, room.width())
        else:
            fill(painter, outline, theme.NIGHT)
            edge = theme.GOLD if self._ink == theme.MUTED else self._ink
            stroke(painter, outline, tint(edge, 0.7), 1.4, (6, 6))
            spare = room.height() - stack_height((title, line), room.width(), m(GAP))
            draw_stack(painter, (title, line), room.translated(0, spare / 2), m(GAP))
        if self._done is not None:
            bar = QRectF(room.left(), room.bottom() - m(3), room.width(), m(5))
            draw_bar(painter, bar, self._done)
        self.draw_focus(painter, outline)

    def _indent(self) -> float:
        return title_indent(self.metrics) if self._blades else 0

    def _paragraphs(self) -> tuple[Paragraph, Paragraph]:
        m, centred = self.metrics, not self._blades
        return (
            Paragraph(self._title, m.text(18), Face.SERIF, theme.CREAM, centred),
            Paragraph(self._line, m.text(13), Face.SANS, self._ink, centred),
        )


def title_indent(m: Metrics) -> float:
    return m(38)


def draw_title(painter: QPainter, m: Metrics, room: QRectF, title: Paragraph, blades: int) -> None:
    shell(painter, room.left() + m(15), room.top() + m(20), m(16), blades=blades, spread=150)
    title.draw(painter, room.left() + title_indent(m), room.top(), room.width() - title_indent(m))


def draw_bar(painter: QPainter, bar: QRectF, share: float) -> None:
    radius = bar.height() / 2
    fill(painter, rounded(bar, radius), tint(theme.CREAM, 0.16))
    fill(painter, box(bar.left(), bar.top(), bar.width() * share, bar.height(), radius), theme.SKY)
