"""The lobby's pictured tiles, which lead to the cruise and to tournaments."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from ...cruise.logbook import SHELLS, Logbook
from ...words.catalogue import tr
from ..style import theme
from ..style.art import art_aspect, art_pixmap
from ..style.fonts import Face
from ..style.ornament import plaque, stepped
from ..style.paint import inset, placed, pool
from ..text.plain import no_mnemonic
from ..widgets.metrics import Paragraph, draw_stack, stack_height
from ..widgets.screen import MARGIN
from . import words
from .tiles import LobbyButton, draw_bar

_PADDING = 11


class _FeatureTile(LobbyButton):
    def __init__(
        self, parent: QWidget, name: str, title: str, art: str, ground: tuple[str, str]
    ) -> None:
        super().__init__(parent, name)
        self._title, self._art, self._ground = title, art, ground
        self._line, self._done = "", 0.0
        self.setText(no_mnemonic(title))

    def say(self, line: str, done: float = 0) -> None:
        """`done` is the share of a progress bar to fill."""
        self._line, self._done = line, done
        self.setAccessibleDescription(line)
        self.update()

    def height_at(self, width: float) -> float:
        m = self.metrics
        room = width - 2 * m(MARGIN + _PADDING) - self._picture_width() - m(_PADDING)
        story = stack_height(self._story(), room, 0) + m(8) * bool(self._done and not self.brief)
        return max(story, self._picture_height() - m(8)) + 2 * m(
            MARGIN + (6 if self.brief else _PADDING)
        )

    def draw(self, painter: QPainter) -> None:
        m, face = self.metrics, self.face()
        self.draw_glow(painter, stepped(face, m(11)))
        outline = plaque(painter, face, *self._ground, cut=m(11), shaded=False)
        room = inset(face, m(_PADDING))
        picture = QRectF(room.left() + m(3), 0, self._picture_width(), self._picture_height())
        picture.moveTop(face.center().y() - picture.height() / 2)
        with placed(painter, clip=outline):
            middle = picture.center()
            pool(painter, middle.x(), middle.y(), picture.width() * 1.2, m(60), theme.GLOW, 0.3)
        art = art_pixmap(self._art, picture.size().toSize(), self.devicePixelRatioF())
        painter.drawPixmap(picture.topLeft().toPoint(), art)
        room.setLeft(picture.right() + m(_PADDING - 3))
        if self._done and not self.brief:
            bar = QRectF(room.left(), room.bottom() - m(6), room.width() - m(6), m(5))
            draw_bar(painter, bar, self._done)
            room.setBottom(room.bottom() - m(8))
        spare = room.height() - stack_height(self._story(), room.width(), 0)
        draw_stack(painter, self._story(), room.translated(0, spare / 2), 0)
        self.draw_focus(painter, outline)

    def _picture_width(self) -> float:
        return self._picture_height() * art_aspect(self._art)

    def _picture_height(self) -> float:
        return self.metrics(48 if self.brief else 66)

    def _story(self) -> list[Paragraph]:
        m = self.metrics
        return [
            Paragraph(self._title, m.text(20 if self.brief else 23), Face.DISPLAY, theme.PALE),
            Paragraph(self._line, m.text(13), Face.SANS, theme.CREAM),
        ]


class CruiseTile(_FeatureTile):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(
            parent, "lobbyCruise", tr("The cruise"), "cruise/ship", ("#124a6c", "#081c38")
        )

    def show_log(self, log: Logbook) -> None:
        self.say(words.cruise_line(log), log.shells / SHELLS)


class TournamentTile(_FeatureTile):
    def __init__(self, parent: QWidget) -> None:
        title, wine = tr("Tournament"), ("#5a1630", "#220a18")
        super().__init__(parent, "lobbyTournament", title, "tournament/trophy", wine)
