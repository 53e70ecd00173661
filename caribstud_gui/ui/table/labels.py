"""Words on the table: captions, name plates, the balance and the result."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QLabel

from ..style import theme
from ..text import wording
from ..text.result_wording import Result
from . import layout
from .lettering import LEFT, RIGHT, plaque, width_of, write
from .piece import Piece
from .stage import Stage


def draw_pill(
    painter: QPainter,
    area: QRectF,
    text: str,
    size: int,
    fill: str = theme.PANEL,
    ink: str = theme.CREAM,
) -> None:
    if text:
        height = min(area.height(), size * 2.1)
        width = min(area.width(), width_of(text, size, bold=True) + height)
        pill = layout.around(area.center(), width, height)
        plaque(painter, pill, height / 2, fill)
        write(painter, pill.adjusted(5, 0, -5, 0), text, size, ink, bold=True)


class Label(Piece, QLabel):
    """Its text is what a screen reader gets, and never markup."""

    def __init__(self, stage: Stage, name: str, box: QRectF, *, focusable: bool = False) -> None:
        super().__init__(stage, name)
        self.setTextFormat(Qt.TextFormat.PlainText)
        if focusable:
            self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.place(box)
        self.present(False)

    def say(self, text: str, look: object = None) -> None:
        """Show `text`, drawn from `look` if it takes more than the text; hide if it is empty."""
        self.setText(text)
        self.wear(look or text)
        self.present(bool(text))


class Caption(Label):
    size_in_units = 17
    fill, ink = theme.PANEL, theme.CREAM

    def draw(self, painter: QPainter, area: QRectF) -> None:
        draw_pill(painter, area, self.look, self.size_in_units, self.fill, self.ink)


class Call(Caption):
    """What the dealer says."""

    size_in_units = 21
    ink = theme.GOLD


class Badge(Caption):
    size_in_units = 15
    fill, ink = theme.SKY, theme.INK


class Plate(Label):
    """A computer player's way of playing, over what they have just done."""

    look: tuple[str, str, int]

    def draw(self, painter: QPainter, area: QRectF) -> None:
        name, news, net = self.look
        plaque(painter, area, 10, theme.PANEL)
        write(painter, area.adjusted(5, 2, -5, -21), name, 15, theme.MUTED)
        write(painter, area.adjusted(5, 20, -5, -2), news, 16, theme.ink_for(net), bold=True)


class Balance(Label):
    def draw(self, painter: QPainter, area: QRectF) -> None:
        title = wording.tr("BALANCE")
        write(painter, area.adjusted(8, 4, 0, -42), title, 15, theme.GOLD, LEFT, spacing=2)
        write(painter, area.adjusted(8, 24, -6, -2), self.look, 32, theme.CREAM, LEFT, bold=True)


class ResultBanner(Label):
    """The verdict and its reason, beside a line for each wager. Only a net win is gold."""

    look: Result

    def draw(self, painter: QPainter, area: QRectF) -> None:
        result, won = self.look, self.look.net > 0
        area = area.adjusted(1, 1, -1, -1)
        plaque(painter, area, 14, theme.GOLD if won else theme.PANEL, theme.PANEL_EDGE)
        ink = theme.INK if won else theme.CREAM
        one_line = width_of(result.reason, 15) < 412
        drop = 7 if one_line else 0
        write(painter, QRectF(18, 5 + drop, 412, 28), result.headline, 23, ink, LEFT, bold=True)
        write(painter, QRectF(18, 32, 412, 41), result.reason, 16, ink, LEFT, wrap=not one_line)
        painter.fillRect(QRectF(438, 10, 1, 56), QColor("#50000000" if won else theme.PANEL_EDGE))
        height = min(24, 68 / len(result.lines))
        top = area.center().y() - height * len(result.lines) / 2
        for n, line in enumerate(result.lines):
            row = QRectF(450, top + n * height, area.right() - 464, height)
            taken = min(110, width_of(line.amount, 16, bold=True) + 1)
            write(painter, row.adjusted(0, 0, -taken - 6, 0), line.wager, 16, ink, LEFT)
            row.setLeft(row.right() - taken)
            colour = ink if won else theme.ink_for(min(line.net, 0))
            write(painter, row, line.amount, 16, colour, RIGHT, bold=True)
