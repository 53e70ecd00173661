"""The lit plaque that heads a page, and the figures on it."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent

from ..style import theme
from ..style.fonts import Face, text_font
from ..style.ornament import stepped, sunburst
from ..style.paint import inset
from ..widgets.panels import Panel, Tile, side_by_side


class BannerTile(Tile):
    def __init__(self, title: str, name: str, colour: str = theme.PALE) -> None:
        super().__init__(title, name, colour)
        self.column.setContentsMargins(0, 0, 0, 0)
        self.figure.setFont(text_font(Face.DISPLAY, 32))

    def paintEvent(self, event: QPaintEvent) -> None:
        """The banner is its plate."""


class Banner(Panel):
    def __init__(self, *tiles: BannerTile) -> None:
        super().__init__()
        self.column.setContentsMargins(16, 8, 12, 8)
        self.row = side_by_side(*tiles)
        self.column.addLayout(self.row)

    def paintEvent(self, event: QPaintEvent) -> None:
        rect = inset(QRectF(self.rect()), 1)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            sunburst(painter, stepped(rect), rect.center().x(), rect.bottom() + 12)
