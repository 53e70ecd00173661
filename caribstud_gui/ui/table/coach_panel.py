"""The coach's panel on the felt."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from ..play.coaching import CoachNote
from ..style import theme
from ..text.numbers import percent
from ..text.wording import tr
from ..widgets.odds_picture import TONES, draw_chance_bar
from .labels import Label
from .lettering import LEFT, RIGHT, plaque, width_of, write
from .pay_tables import draw_panel

_HEAD, _VALUE, _BAR, _CHANCE, _REASON = 56, 22, 22, 20, 80
LEAST_REVIEW_HEIGHT = 126


def coach_height(note: CoachNote) -> float:
    odds = _BAR + _CHANCE * len(note.chances) if note.chances else 0
    return _HEAD + _VALUE * len(note.values) + odds + _REASON + 8


class CoachPanel(Label):
    look: CoachNote

    def draw(self, painter: QPainter, area: QRectF) -> None:
        note = self.look
        draw_panel(painter, area)
        line = QRectF(14, 7, area.width() - 28, _CHANCE)
        # In a tight spot the heading goes first; the verdict says whose voice this is.
        if area.height() >= coach_height(note):
            write(painter, line, tr("COACH"), 15, theme.GOLD, bold=True, spacing=2)
            line.translate(0, 23)
        write(painter, line, note.verdict, 21, theme.CREAM, bold=True)
        line.translate(0, 27)
        for label, amount in note.values:
            _draw_figure(painter, line, label, amount, 16)
            line.translate(0, _VALUE)
        if note.chances:
            draw_chance_bar(painter, line.adjusted(0, 4, 0, -4), note.chances)
            line.translate(0, _BAR)
        for chance in note.chances:
            plaque(painter, QRectF(line.left(), line.top() + 5, 10, 10), 3, TONES[chance.tone])
            _draw_figure(
                painter, line.adjusted(15, 0, 0, 0), chance.label, percent(chance.share), 15
            )
            line.translate(0, _CHANCE)
        line.setBottom(area.bottom() - 6)
        write(painter, line, note.reason, 15, theme.CREAM, LEFT, wrap=True)


def _draw_figure(painter: QPainter, line: QRectF, label: str, figure: str, size: int) -> None:
    taken = min(line.width() / 2, width_of(figure, size, bold=True) + 1)
    write(painter, line.adjusted(0, 0, -taken - 4, 0), label, size, theme.CREAM, LEFT)
    cell = line.adjusted(line.width() - taken, 0, 0, 0)
    write(painter, cell, figure, size, theme.CREAM, RIGHT, bold=True)
